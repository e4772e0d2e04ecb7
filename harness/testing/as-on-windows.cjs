// Loaded before playgrade on Linux, it has the faults that Node.js has on Windows, and makes playgrade take that path.
const fs = require("node:fs");

// These read the platform as they load, and must know the true one.
for (const name of ["execa", "which", "env-paths", "signal-exit"]) require(name);
Object.defineProperty(process, "platform", { value: "win32" });
const user = process.getuid();
// There are no user ids, except for the search of PATH, which is still that of Linux.
process.getuid = () => (new Error().stack.includes("isexe") ? user : undefined);
const { statSync } = fs;
fs.statSync = (...args) => {
  const stats = statSync(...args);
  return stats?.uid === user ? Object.assign(stats, { uid: 0 }) : stats;
};

function refuse(name, code, isRefused) {
  const real = fs[name];
  const refusing = (path, ...rest) => {
    if (isRefused(String(path), String(rest[0])))
      throw Object.assign(new Error(`${code}: ${name} ${path}`), { code });
    return real(path, ...rest);
  };
  fs[name] = Object.assign(refusing, real);
}

for (const name of ["cpSync", "rmSync"]) refuse(name, "EILSEQ", (...paths) => /[^ -~]/.test(paths.join()));
for (const name of ["statSync", "realpathSync"])
  refuse(name, "EACCES", (path) => /WindowsApps\/./.test(path));
refuse("rmdirSync", "EBUSY", (path) => path.endsWith("/in-use"));
refuse("readFileSync", "ENOENT", (path) => path.startsWith("/proc/"));
require("node:module").syncBuiltinESMExports();
