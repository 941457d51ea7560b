# The language table. Rows in JUDGE_HOME/languages.yaml add to it or replace its rows.
# The first row that lists a file's extension is used, unless --language names another.
cpp20:
  name: C++20
  extensions: [cpp, cc, cxx, c++, C]
  gcc: c++
  compile: [g++, -O2, -std=gnu++20, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
  probe: "int main() {}"
cpp17:
  name: C++17
  extensions: [cpp, cc, cxx, c++, C]
  gcc: c++
  compile: [g++, -O2, -std=gnu++17, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
  probe: "int main() {}"
cpp23:
  name: C++23
  extensions: [cpp, cc, cxx, c++, C]
  gcc: c++
  compile: [g++, -O2, -std=gnu++23, -DONLINE_JUDGE, "{sources}", -static, -o, "{program}"]
  probe: "int main() {}"
c:
  name: C
  extensions: [c]
  gcc: c
  compile: [gcc, -O2, -std=gnu17, -DONLINE_JUDGE, "{sources}", -static, -lm, -o, "{program}"]
  probe: "int main() {}"
python3:
  name: Python 3
  extensions: [py, py3]
  # A solution called random.py would otherwise import itself.
  rename: main.py
  compile: [python3, -I, -m, py_compile, "{sources}"]
  run: [python3, -s, -B, -X, utf8, "{main}"]
  # It looks for this at every start, and the refusal would be named in each failure's message.
  readable: [/etc/ssl/openssl.cnf]
  # Without this, it would ask the system for the user's home folder.
  environment: [PYTHONUSERBASE=/nonexistent]
  probe: "pass"
