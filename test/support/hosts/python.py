# Plays one Python game many times in one interpreter. See ../hosted-game.ts for the protocol.
import builtins, random, sys, time, traceback

code = compile(open(sys.argv[1], encoding="utf-8").read(), sys.argv[1], "exec")


class Closed(BaseException):
    pass


def end_reply(how):
    print(f"\0{how}\0", end="", flush=True)


def ask(prompt=""):
    print(prompt, end="")
    end_reply("waiting")
    line = sys.stdin.readline()
    if not line.startswith(">"):
        raise Closed
    return line[1:-1]


class Forced(random.Random):
    def random(self):
        return float(fraction)

    def _randbelow(self, count):
        return int(float(fraction) * count)


builtins.input = ask
time.sleep = lambda seconds: None
while start := sys.stdin.readline():
    seed, _, fraction = start.split()
    source = random.Random(int(seed)) if fraction == "-" else Forced()
    for name in "random", "randint", "randrange", "choice", "shuffle":
        setattr(random, name, getattr(source, name))
    try:
        exec(code, {"__name__": "__main__"})
    except (Closed, SystemExit):
        pass
    except Exception:
        traceback.print_exc(file=sys.stdout)
    end_reply("exit")
