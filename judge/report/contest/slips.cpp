#include "judge/report/contest/slips.hpp"

#include "judge/report/html.hpp"

namespace judge {
namespace {

constexpr std::string_view opening = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Passwords</title>
<style>
body { font: 11pt/1.5 system-ui, sans-serif; margin: 0 }
section { display: inline-block; box-sizing: border-box; width: 50%; padding: 6mm; vertical-align: top;
          outline: 1px dashed #999; break-inside: avoid; overflow-wrap: anywhere }
section:last-child { display: block; break-before: page }
h2, p { margin: 0 }
h2 { font-size: 13pt }
dl { display: grid; grid-template-columns: 6em 1fr; margin: 2mm 0 0 }
dd { margin: 0; font-family: ui-monospace, monospace }
</style>
<body>)";

}  // namespace

std::string password_slips(const std::string& address, const std::string& contest,
                           const std::vector<NewAccount>& accounts) {
  std::string html(opening);
  for (size_t index = 1; index <= accounts.size(); ++index) {
    const NewAccount& account = accounts[index % accounts.size()];
    html += "<section>" + element("h2", account.name) + element("p", contest) + "<dl><dt>Address" +
            element("dd", address) + "<dt>Username" + element("dd", account.username) + "<dt>Password" +
            element("dd", account.password) + "</dl></section>";
  }
  return html;
}

}  // namespace judge
