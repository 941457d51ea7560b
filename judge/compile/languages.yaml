# The language table; docs/languages.md describes the fields. Rows in JUDGE_HOME/languages.yaml add to it or
# replace its rows. The first row that lists a file's extension is used, unless --language names another.
# Each row is parsed by itself, so an alias cannot reach into another.
cpp20:
  name: C++20
  extensions: [cpp, cc, cxx, c++, C]
  package: g++
  icpc: cpp
  polygon: ["cpp*++20*"]
  reference: [cpp, cc, cxx, c++]
  gcc: c++
  compile: [g++, -O2, -std=gnu++20, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
  version: [--version]
  probe: "int main() {}"
  exception: ["terminate called after throwing an instance of", "what():"]
  out_of_memory: ["std::bad_alloc"]
cpp17:
  name: C++17
  extensions: [cpp, cc, cxx, c++, C]
  package: g++
  polygon: ["cpp*"]
  gcc: c++
  compile: [g++, -O2, -std=gnu++17, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
  version: [--version]
  probe: "int main() {}"
cpp23:
  name: C++23
  extensions: [cpp, cc, cxx, c++, C]
  package: g++
  polygon: ["cpp*++23*"]
  gcc: c++
  compile: [g++, -O2, -std=gnu++23, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
  version: [--version]
  probe: "int main() {}"
cpp26:
  like: cpp23
  name: C++26
  polygon: ["cpp*++26*"]
  compile: [g++, -O2, -std=gnu++26, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
c:
  name: C
  extensions: [c]
  package: gcc
  gcc: c
  compile: [gcc, -O2, -std=gnu17, -DONLINE_JUDGE, "{sources}", -static, -lm, -o, "{program}"]
  version: [--version]
  probe: "int main() {}"
python3:
  name: Python 3
  extensions: [py, py3]
  package: python3
  polygon: ["python*"]
  reference: [py]
  # A solution called random.py would otherwise import itself.
  rename: main.py
  compile: [python3, -I, -S, "{helpers}/check_syntax.py", "{main}", "{sources}"]
  run: [python3, -s, -B, -X, utf8, "{main}"]
  version: [--version]
  probe: "pass"
  # Python 3.14 finds the end of its stack here, and otherwise refuses to recurse deeply.
  readable: [/proc/self/maps]
  # Without this, it would ask the system for the user's home folder.
  environment: [PYTHONUSERBASE=/nonexistent]
  exception: ["Traceback (most recent call last):"]
  thread_exception: Exception in thread
  out_of_memory: [MemoryError]
  explain: traceback
  profiler: profile_python.py
pypy3:
  name: PyPy 3
  extensions: [py, py3]
  package: pypy3
  rename: main.py
  compile: [pypy3, -I, -S, "{helpers}/check_syntax.py", "{main}", "{sources}"]
  compile_environment: [PYPY_GC_NURSERY=1MB]
  run: [pypy3, -s, -B, -X, utf8, "{main}"]
  version: [--version]
  probe: "pass"
  # The nursery would otherwise be half of the processor's cache, which can exceed the memory limit.
  environment: [PYTHONUSERBASE=/nonexistent, "PYPY_GC_NURSERY={memory/64}MB", "PYPY_GC_MAX_DELTA={memory/16}MB"]
  profiler: profile_python.py
java:
  name: Java
  extensions: [java]
  package: default-jdk-headless
  driver: javac
  drop_bom: true
  compile: [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:ActiveProcessorCount=1, -J-XX:-UsePerfData,
            -J-Xlog:disable, -J-Xmx1g, -J-Xss64m, -encoding, UTF-8, -proc:none, -XDstringConcat=inline, -d, ., "{sources}"]
  compile_environment: [LC_ALL=C.UTF-8]
  # The heap leaves room for the JVM itself, so that garbage is collected before the limit is reached.
  run: [java, "@{helpers}/java_options.txt", "-Xmx{memory-64}m", "-Xms{memory-128}m", "-Xmn{memory/16}m",
        "-Xss{memory<1024}m", -cp, "{folder}", "@{program}"]
  version: [-J-XX:ActiveProcessorCount=1, -version]
  probe: "class Probe { public static void main(String[] arguments) {} }"
  environment: [LC_ALL=C.UTF-8]
  readable: ["{helpers}", "{runtime_home}/conf", "/etc/java*", /dev/random]
  system_calls: [socketpair]
  tries: [socket, /proc/self/coredump_filter, /proc/net, /proc/cgroups, /etc/passwd, /etc/timezone]
  crash_patterns: ['Exception in thread "[^"]*" (.+)', '^Exception: (.+) thrown from the UncaughtExceptionHandler']
  thread_exception: in thread "
  frame: '^\s+at [^/(]+\(([^:)]+\.(?:java|kt)):(\d+)\)'
  out_of_memory: [java.lang.OutOfMemoryError, java.lang.StackOverflowError]
kotlin:
  like: java
  name: Kotlin
  extensions: [kt]
  package: kotlin
  driver: jvm
  rename: main.kt
  compiler_is_script: true
  compile: [kotlinc, -no-reflect, -d, ., "{sources}"]
  compile_environment:
    - LC_ALL=C.UTF-8
    - CONDA_PREFIX={home}
    - JAVACMD={runtime}
    - JAVA_OPTS=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 -XX:-UsePerfData
      -XX:-PrintWarnings -Dkotlin.colors.enabled=false -Xms256m -Xmx1g -Xss64m
  run: [java, "@{helpers}/java_options.txt", "-Xmx{memory-64}m", "-Xms{memory-128}m", "-Xmn{memory/16}m",
        "-Xss{memory<1024}m", -cp,
        "{home}/lib/kotlin-stdlib.jar:{home}/lib/kotlin-stdlib-jdk7.jar:{home}/lib/kotlin-stdlib-jdk8.jar:\
         {home}/libexec/kotlin/lib/kotlin-stdlib.jar:{folder}",
        "@{program}"]
  version: [-version]
  probe: "fun main() {}"
  readable: ["{helpers}", "{runtime_home}/conf", "/etc/java*", /dev/random, "{home}/lib", "{home}/build.txt",
             "{home}/libexec/kotlin", /usr/share/java]
rust:
  name: Rust
  extensions: [rs]
  package: rustc
  rename: main.rs
  main_mark: fn main
  compile: [rustc, -O, --edition=2021, --crate-name=main, --cfg=ONLINE_JUDGE, -Ccodegen-units=1, -Cstrip=debuginfo,
            -Ctarget-feature=+crt-static, -Crelocation-model=static, "{main}", -o, "{program}"]
  version: [--version]
  probe: "fn main() {}"
  environment: ["RUST_MIN_STACK={memory*1048576}"]
  system_calls: [socketpair, recvfrom]
  tries: [/proc/self, /sys]
  crash_patterns: ["^thread .* has (overflowed its stack)", "^memory (allocation) of [0-9]+ bytes (failed)",
                   "^thread .* (panic)ked at .*:\n(.+)", "^thread .* (panic)ked at (.+)"]
  out_of_memory: [overflowed its stack, allocation]
  frame: '(?:panicked at .*?|^ +at )([^ ]+\.rs):(\d+)'
go:
  name: Go
  extensions: [go]
  package: golang-go
  driver: go
  rename: main.go
  compile: [go, tool, compile, -p, main, -complete, -importcfg, judge-imports, -pack, -o, main.a, "{sources}"]
  compile_environment: ["GOROOT={home}", GOMAXPROCS=2, GOGC=400, CGO_ENABLED=0, GOENV=off, GO111MODULE=off, GOTOOLCHAIN=local]
  version: [version]
  probe: "package main\nfunc main() {}"
  environment: [GOMAXPROCS=1, "GOMEMLIMIT={memory-24}MiB"]
  readable: ["{home}/pkg", "{home}/pkg/include", "{home}/src", "{home}/VERSION", "{home}/go.env"]
  system_calls: [epoll_create1, epoll_ctl, epoll_pwait, epoll_wait, eventfd2]
  tries: [/proc/self, /sys]
  crash_patterns: ["^fatal error: runtime: (.+)", "^fatal error: (.+)", "^(panic: .+)"]
  out_of_memory: [out of memory, cannot allocate memory, stack overflow]
  frame: '^\t(.+\.go):(\d+)'
pascal:
  name: Pascal
  extensions: [pas, pp, dpr, lpr]
  package: fp-compiler
  rename: main.pas
  main_mark: "program "
  # The mark would make it convert each string that is not ASCII, and lose characters.
  drop_bom: true
  compile: [fpc, -O2, -Sgic, -XS, -Cs67107839, -dONLINE_JUDGE, -l-, -v0ew, "-o{program}", "{main}"]
  version: [-iV]
  probe: "begin end."
  readable: ["/etc/fpc*", "{home}/etc/fpc.cfg"]
  tries: [/etc/timezone, /usr/share/zoneinfo, /proc/self]
  crash_patterns: ["^(Runtime error [0-9]+) at", "^An unhandled exception occurred at .*\n(.+)"]
  out_of_memory: [Runtime error 202, Runtime error 203, EOutOfMemory, EStackOverflow]
  frame: 'line (\d+) of (.+)'
  debug_compile: [-gl, -O-, -Cr]
javascript:
  name: JavaScript
  extensions: [js, mjs, cjs]
  package: nodejs
  # It would otherwise look for one in the folders above, and fail on one that it may not read.
  files: {package.json: "{}"}
  compile: [node, --v8-pool-size=1, --check, "{main}"]
  compile_environment: [OPENSSL_CONF=/dev/null]
  run: [node, --v8-pool-size=1, --single-threaded-gc, "--stack-size={memory*1000}", "--max-old-space-size={memory-64}",
        "--max-semi-space-size={memory/64}", "{main}"]
  version: [--version]
  probe: "0"
  environment: [UV_THREADPOOL_SIZE=1, UV_USE_IO_URING=0, OPENSSL_CONF=/dev/null]
  readable: [/usr/share/nodejs, /proc/self/stat]
  system_calls: [epoll_create1, epoll_ctl, epoll_pwait, epoll_wait, eventfd2]
  tries: [io_uring_setup, capget, pkey_alloc]
  crash_patterns: ["^FATAL ERROR: .*(JavaScript heap out of memory)", "\\^\n\n(.+)", "^([A-Za-z]*Error.*)\n    at ", "^ *\\^\n(.+)"]
  out_of_memory: [JavaScript heap out of memory, "RangeError: Maximum call stack size exceeded",
                  "RangeError: Array buffer allocation failed"]
  frame: '^ +at (?:.*\()?(?:file://)?(.+js):(\d+):\d+'
csharp:
  name: C#
  extensions: [cs]
  package: mono-mcs with libmono-system-numerics4.0-cil
  rename: main.cs
  compiler_is_script: true
  compile: [mcs, -optimize+, -unsafe, -codepage:utf8, -define:ONLINE_JUDGE, -r:System.Numerics, "-out:{program}.exe", "{sources}"]
  compile_environment: [LC_ALL=C.UTF-8, MONO_DISABLE_SHARED_AREA=1, MONO_GC_PARAMS=nursery-size=64m]
  run: [mono, "{program}.exe"]
  version: [--version]
  probe: "class Probe { static void Main() {} }"
  environment: [LC_ALL=C.UTF-8, MONO_DISABLE_SHARED_AREA=1, MONO_DEBUG=no-gdb-backtrace, HOME=/nonexistent,
                "MONO_GC_PARAMS=major=marksweep,soft-heap-limit={memory-56}m,max-heap-size={memory*2}m"]
  readable: [/etc/mono, "{runtime_home}/etc/mono", /proc/self/maps]
  tries: [socket, /etc/passwd]
  crash_patterns: ["FATAL UNHANDLED EXCEPTION: (.+)", "^Unhandled Exception:\n(.+)", "^(Stack overflow)",
                   "^Error: Garbage collector (could not allocate)"]
  out_of_memory: [System.OutOfMemoryException, System.StackOverflowException, Stack overflow, could not allocate]
  frame: '^ +at .* in (.+\.cs):(\d+)'
  debug_compile: [-debug]
  debug_run: [--debug]
