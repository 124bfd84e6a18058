// Comes before everything else, in the scripts and in the built command, so its syntax is old.
{
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`guess: Node.js 20.19 or later is needed, and this is ${process.versions.node}.`);
    process.exit(1);
  }
}
