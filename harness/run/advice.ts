import which from "which";

export type Tool = "jdk" | "python" | "gcc" | "g++" | "node" | "bubblewrap";

const PACKAGE_MANAGERS: readonly {
  program: string;
  command: string;
  packages: Partial<Record<Tool, string>>;
}[] = [
  {
    program: "apt-get",
    command: "sudo apt-get install",
    packages: { jdk: "default-jdk-headless", python: "python3", node: "nodejs" },
  },
  {
    program: "dnf",
    command: "sudo dnf install",
    packages: { jdk: "java-latest-openjdk-devel", python: "python3", "g++": "gcc-c++", node: "nodejs" },
  },
  {
    program: "pacman",
    command: "sudo pacman -S",
    packages: { jdk: "jdk-openjdk", "g++": "gcc", node: "nodejs" },
  },
  { program: "brew", command: "brew install", packages: { jdk: "--cask temurin", "g++": "gcc" } },
  { program: "winget", command: "winget install", packages: { jdk: "EclipseAdoptium.Temurin.21.JDK" } },
];

/** The command that installs a tool on this machine. */
export function installAdvice(tool: Tool): string {
  const usual = { darwin: "brew", win32: "winget" }[process.platform as string] ?? "apt-get";
  const manager =
    PACKAGE_MANAGERS.find(({ program }) => which.sync(program, { nothrow: true })) ??
    PACKAGE_MANAGERS.find(({ program }) => program === usual);
  return `${manager?.command} ${manager?.packages[tool] ?? tool}`;
}
