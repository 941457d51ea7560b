#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::AllOf;

class Statement : public PackageTest {
 protected:
  Statement() {
    put("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1}\nconstants: {most: 77}\n");
    put_test("sample/1", 21);
    put_test("secret/1", 987654);
  }

  void put_latex(const std::string& latex) const { put("statement/problem.en.tex", latex); }
  Json json() const { return judge_json({"statement", "./p"}); }

  // What the terminal shows between the heading and the sample.
  std::string text() const {
    const std::string out = judge({"statement", "./p"}).out;
    const size_t start = out.find("\n\n") + 2;
    return std::string(trim(out.substr(start, out.rfind("Sample 1") - start)));
  }

  void put_polygon_package(const std::string& latex) const {
    write("polygon/problem.xml", R"(<problem short-name="twice">
      <statements><statement language="english" path="english/problem.tex" type="application/x-tex"/></statements>
      <judging><testset name="tests">
        <time-limit>1000</time-limit><memory-limit>268435456</memory-limit><test-count>1</test-count>
        <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests><test method="manual" sample="true"/></tests>
      </testset></judging></problem>)");
    write("polygon/tests/01", "21\n");
    write("polygon/tests/01.a", "42\n");
    write("polygon/english/problem.tex", latex);
  }
};

struct Conversion {
  std::string name;
  std::string latex;
  std::string markdown;
  std::string text;
};

class Latex : public Statement, public testing::WithParamInterface<Conversion> {};

TEST_P(Latex, KeepsItsMeaning) {
  put_latex(GetParam().latex);
  EXPECT_THAT(json()["markdown"].get<std::string>(), HasSubstr(GetParam().markdown));
  EXPECT_EQ(text(), GetParam().text);
}

const std::vector<Conversion> conversions{
    {"Macro", R"(\newcommand{\maxn}{1000} At most \maxn{} items, $n \le \maxn$)",
     R"(At most 1000 items, $n \le 1000$)", "At most 1000 items, n ≤ 1000"},
    {"OwnMacroOfAKnownName", R"(\newcommand{\Note}{C sharp}Play \Note.)", "Play C sharp.", "Play C sharp."},
    {"Constant", R"(\constant{most} or $\constant{most}$)", "77 or $77$", "77 or 77"},
    {"Link", "\\href{http://a.example/b%20c}{See} this % not that\n", "[See](http://a.example/b%20c) this",
     "See (http://a.example/b%20c) this"},
    {"Signs", R"(\$5 or \$6, 2*3*4, <b>, \_a\_)", R"(\$5 or \$6, 2\*3\*4, \<b\>)",
     "$5 or $6, 2*3*4, <b>, _a_"},
    {"Accents", R"(G\"odel, Erd\H{o}s, caf\'e)", "Gödel, Erdős, café", "Gödel, Erdős, café"},
    {"StruckOut", R"(\sout{even} odd)", "~~even~~ odd", "~~even~~ odd"},
    {"Typewriter", R"(\texttt{--} \t{it's} \texttt{–} \verb|$a$ **| 1--2)", "`--` `it's` `–` `$a$ **` 1–2",
     "-- it's – $a$ ** 1–2"},
    {"BoldTypewriter", R"(\t{\textbf{a}b ``c'' $n$} $\t{d}$)", R"(**`a`**``` b ``c''  ```$n$ $\texttt{d}$)",
     "ab ``c'' n d"},
    {"Footnote", R"(A tree\footnote{No cycles.} grows)", "A tree (No cycles.) grows",
     "A tree (No cycles.) grows"},
    {"TripleDollars", "Given $$$n$$$ and $$$m$$$", "Given $n$ and $m$", "Given n and m"},
    {"NestedLists",
     R"(\begin{enumerate}\item a\begin{itemize}\item[x)] b\end{itemize}\item c\end{enumerate})", "**x)** b",
     "1. a\n\n   - x) b\n2. c"},
    {"Table",
     R"(\begin{tabular}{|l|p{3cm}|}\multicolumn{2}{c}{Both}\\ \multirow{2}{*}{a} & $|s|$\\ & \verb!x|y!\end{tabular})",
     R"(`x\|y`)", "Both\na     |s|\n      x|y"},
    {"Figure",
     R"(\begin{figure}[h]\centering Above\includegraphics[width=1cm]{a.png}\caption{Below}\end{figure})",
     "![](a.png)", "Above [picture: a.png]\n\nBelow"},
    {"UnknownCommand", R"(Print \answer{YES} now)", R"(`\answer{YES}`)", R"(Print \answer{YES} now)"},
    {"UnknownEnvironment", R"(\def\n{5}\begin{rules}At most \n, $\n$\end{rules})", "At most 5, $5$",
     "At most 5, 5"},
    {"Sections", R"(\begin{Input}a\end{Input}\begin{Interaction}b\end{Interaction}\nextsample)",
     "## Interaction", "Input\n\na\n\nInteraction\n\nb"},
};

INSTANTIATE_TEST_SUITE_P(, Latex, testing::ValuesIn(conversions),
                         [](const auto& test) { return test.param.name; });

TEST_F(Statement, TakesItsTitleFromTheText) {
  put("statement/problem.sv.tex",
      "\\problemname{Dubbelt upp}\nPrint \\emph{twice} it.\n\\section*{Indata}\n");
  EXPECT_EQ(json()["title"], "Dubbelt upp");
  EXPECT_EQ(text(), "Print twice it.\n\nIndata");
}

TEST_F(Statement, FollowsChangesToTheFilesThatItInputs) {
  put_latex("\\input{parts/limits}\n% \\input{parts/limits}\nAt most \\maxn.");
  put("statement/parts/limits.tex", "\\newcommand{\\maxn}{5}\n");
  EXPECT_EQ(text(), "At most 5.");
  put("statement/parts/limits.tex", "\\newcommand{\\maxn}{6}\n");
  EXPECT_EQ(text(), "At most 6.");
}

TEST_F(Statement, ReadsNothingOutsideItsFolder) {
  const std::string own = write("own.tex", "987654");
  std::string latex;
  for (const std::string& name :
       {own, path("p/data/secret/1.in").string(), std::string("../data/secret/1.in"),
        std::string("data/secret/1.in"), std::string("link.tex")}) {
    latex += fmt::format("\\input{{{0}}}\n\n\\lstinputlisting{{{0}}}\n\n", name);
  }
  put_latex(latex);
  fs::create_symlink("../data/secret/1.in", path("p/statement/link.tex"));
  EXPECT_THAT(text(), AllOf(HasSubstr("\\input{link.tex}"), Not(HasSubstr("987654"))));
  fs::remove_all(path("p/statement"));
  put("problem.tex", latex);
  EXPECT_THAT(text(), AllOf(HasSubstr("\\input{link.tex}"), Not(HasSubstr("987654"))));
}

TEST_F(Statement, IsShownAsSourceWithoutPandoc) {
  put_latex("At most $\\maxn$, ``` *a*\n");
  environment["PATH"] = path("nowhere");
  const std::string note =
      "problem.en.tex is shown as LaTeX source: pandoc is not installed, or is not on PATH";
  EXPECT_EQ(json()["note"], note);
  EXPECT_EQ(text(), note + "\n\n  At most $\\maxn$, ``` *a*");
}

TEST_F(Statement, IsShownAsSourceIfPandocFails) {
  put_latex("Fine\n\n\\end{itemize}\n");
  EXPECT_THAT(text(),
              AllOf(HasSubstr("pandoc failed: "), HasSubstr("line 3"), HasSubstr("  \\end{itemize}")));
  put_latex("\\input{problem.en.tex}\n");
  EXPECT_THAT(json()["note"].get<std::string>(), HasSubstr("\\input nests too deeply"));
}

TEST_F(Statement, OfPolygonIsExportedAsMarkdownWithItsPictures) {
  put_polygon_package(R"(\begin{problem}{Twice}{standard input}{standard output}{1 second}{256 megabytes}
Double it. \includegraphics{plot}
\InputFile
One number.
\Examples
\begin{example}
\exmp{21}{42}%
\end{example}
\Note
Easy.
\end{problem})");
  write("polygon/english/plot.png", "picture");
  ASSERT_EQ(judge({"export", "./polygon", "out"}).status, 0);
  EXPECT_EQ(read_file(path("out/statement/problem.en.md")),
            "Double it. ![](plot.png)\n\n## Input\n\nOne number.\n\n## Note\n\nEasy.\n");
  EXPECT_EQ(read_file(path("out/statement/plot.png")), "picture");
}

TEST_F(Statement, KeepsItsOwnExamplesIfThereAreNoSamples) {
  fs::remove_all(path("p/data/sample"));
  put("statement/example.01", "? 1 $\n");
  put_latex("\\begin{example}\\exmpfile{example.01}{example.01}\\exmp{a_b}{#}\\end{example}");
  EXPECT_EQ(text(), "? 1 $\n\n  ? 1 $\n\n  a_b\n\n  #");
}

TEST_F(Statement, InMarkdownMayNestDeeply) {
  put("statement/problem.en.md", std::string(100'000, '>') + " deep");
  EXPECT_THAT(text(), HasSubstr("> deep"));
}

}  // namespace
}  // namespace judge::test
