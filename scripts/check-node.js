// This runs first in the scripts and the built command, so an old Node must be able to parse it.
{
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`guess: Node.js 20.19 or later is needed, and this is ${process.versions.node}.`);
    process.exit(1);
  }
}
