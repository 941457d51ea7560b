#include "judge/web/contest/server.hpp"

#include <system_error>

#include "judge/os/network.hpp"
#include "judge/report/terminal/style.hpp"
#include "judge/service/contest/contest_folder.hpp"
#include "judge/web/contest/gate.hpp"
#include "judge/web/http/certificate.hpp"

namespace judge::web {
namespace {

constexpr size_t most_connections = 1500;

void report(const std::string& fault) {
  Page(STDERR_FILENO).line({{"judge: ", Tone::partial}, fault}).print();
}

std::optional<Certificate> certificate_for(const ContestServerOptions& options) {
  if (!options.address.is_secure) return std::nullopt;
  if (!options.certificate.empty())
    return Certificate{read_file(options.certificate, 1 * MiB), read_file(options.key, 1 * MiB)};
  Strings names{options.address.shown_host(), "localhost", "127.0.0.1"};
  names.append_range(network_addresses());
  return own_certificate(contest_data_folder(options.folder), names);
}

Listener listen_on(const ContestServerOptions& options, const std::optional<Certificate>& certificate) {
  const ContestAddress& address = options.address;
  try {
    return Listener({address.host, address.port, certificate, most_connections});
  } catch (const std::system_error& error) {
    throw InputError("cannot listen on {}, port {}: {}; choose another with --listen", address.host,
                     address.port,
                     error.code() == std::errc::address_in_use ? "it is in use" : error.code().message());
  } catch (const InputError& error) {
    throw InputError("{} and {}: {}", options.certificate.string(), options.key.string(), error.what());
  }
}

}  // namespace

void serve_contest(const ContestServerOptions& options, Sandbox& sandbox) {
  LiveContest contest(options.folder, sandbox, report);
  const std::optional<Certificate> certificate = certificate_for(options);
  Listener listener = listen_on(options, certificate);
  ContestAddress address = options.address;
  address.port = listener.port();
  print_raw(address.url() + "\n");

  const ContestView view = contest.view({});
  const Contest& rules = view.rules();
  Page page(STDERR_FILENO);
  page.line({{fmt::format("{}: {} and {}. Ctrl-C stops, and nothing is lost.", rules.name,
                          plural(rules.problems.size(), "problem"), plural(rules.teams.size(), "team")),
              Tone::faint}});
  if (!rules.timetable.start)
    page.line({{"It has no start yet. Log in as the jury to start it.", Tone::faint}});
  if (certificate && options.certificate.empty()) {
    page.line(
        {{"Browsers will warn once about its certificate, which it made itself. The SHA-256 fingerprint is",
          Tone::faint}});
    page.line({{fingerprint_of(*certificate), Tone::faint}});
  }
  if (!certificate && !address.is_loopback())
    page.line({{"Without HTTPS, anyone on the network can read passwords and sources.", Tone::partial}});
  page.print();

  Gate gate(contest, report);
  listener.run(std::bind_front(&Gate::admit, &gate));
}

}  // namespace judge::web
