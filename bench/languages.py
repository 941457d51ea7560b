"""Source to verdict in each language, against its own toolchain in a shell loop."""

import json
import shutil
from dataclasses import dataclass

from workbench import Bench, unseen

TESTS = 200


@dataclass
class Toolchain:
    file: str
    compile: str
    run: str
    source: str


TOOLCHAINS = {
    "java": Toolchain(
        "Main.java",
        "javac Main.java",
        "java Main",
        "public class Main { public static void main(String[] arguments) {\n"
        "  java.util.Scanner in = new java.util.Scanner(System.in);\n"
        "  System.out.println(in.nextLong() + in.nextLong()); } }",
    ),
    "kotlin": Toolchain(
        "main.kt",
        "kotlinc main.kt -include-runtime -d main.jar",
        "java -jar main.jar",
        'fun main() { println(readLine()!!.split(" ").map { it.toLong() }.sum()) }',
    ),
    "rust": Toolchain(
        "main.rs",
        "rustc -O main.rs -o plain",
        "./plain",
        "fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();\n"
        '  println!("{}", line.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>()); }',
    ),
    "go": Toolchain(
        "main.go",
        "go build -o plain main.go",
        "./plain",
        'package main\nimport "fmt"\nfunc main() { var a, b int64; fmt.Scan(&a, &b); fmt.Println(a + b) }',
    ),
    "pypy3": Toolchain("main.py", "", "pypy3 main.py", "print(sum(map(int, input().split())))"),
    "pascal": Toolchain(
        "main.pas", "fpc -O2 -oplain main.pas", "./plain", "var a, b: int64; begin read(a, b); writeln(a + b) end."
    ),
    "javascript": Toolchain(
        "main.js",
        "",
        "node main.js",
        'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\nconsole.log(a + b);',
    ),
    "csharp": Toolchain(
        "main.cs",
        "mcs -optimize+ main.cs",
        "mono main.exe",
        "class Sum { static void Main() { var words = System.Console.ReadLine().Split();\n"
        "  System.Console.WriteLine(long.Parse(words[0]) + long.Parse(words[1])); } }",
    ),
}


def compare(bench: Bench, language: str, toolchain: Toolchain) -> None:
    problem = bench.sums(language, TESTS)

    def write_new_source() -> None:
        text = unseen(toolchain.source)
        bench.write(toolchain.file, text.replace("\n// ", "\n# ") if toolchain.file.endswith(".py") else text)

    def by_judge() -> None:
        write_new_source()
        result = bench.judge("submit", problem, toolchain.file, "--language", language, "--json")
        assert json.loads(result)["verdict"] == "AC", result

    def by_shell() -> None:
        write_new_source()
        if toolchain.compile:
            bench.run(*toolchain.compile.split())
        bench.loop(problem, *toolchain.run.split())

    # Each side first fills its own caches.
    by_judge()
    by_shell()
    bench.race(f"{language}, {TESTS} tiny tests", {"judge": by_judge, "shell loop": by_shell})


def source_to_verdict(bench: Bench) -> None:
    for language, toolchain in TOOLCHAINS.items():
        tool = (toolchain.compile or toolchain.run).split()[0]
        if shutil.which(tool):
            compare(bench, language, toolchain)
        else:
            print(f"{language}: {tool} is not installed")
