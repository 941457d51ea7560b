#pragma once

#include <httplib.h>
#include <netinet/in.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {

using Form = httplib::MultipartFormDataItems;

inline httplib::MultipartFormData upload(const std::string& name, const std::string& bytes) {
  return {"file", bytes, name, ""};
}

inline httplib::MultipartFormData field(const std::string& name, const std::string& value) {
  return {name, value, "", ""};
}

inline httplib::Response answered(const httplib::Result& result) {
  if (!result) throw std::runtime_error("no answer: " + to_string(result.error()));
  return *result;
}

inline std::string error_in(const httplib::Response& response) {
  return Json::parse(response.body).at("error");
}

inline std::string repeated(std::string_view text, size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

// A connection to the test's own server, for what an HTTP client would not send.
class RawConnection {
 public:
  explicit RawConnection(const std::string& port) {
    const sockaddr_in address{AF_INET, htons(std::stoi(port)), {htonl(INADDR_LOOPBACK)}, {}};
    if (connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
      throw_system_error("connect");
  }

  void send(std::string_view bytes) const {
    if (::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes))
      throw_system_error("send");
  }

  // Stops early if the server closes the connection.
  std::string read_until(std::string_view end) const {
    std::string text;
    for (char c = 0; !text.ends_with(end) && recv(socket_.get(), &c, 1, 0) == 1;) text += c;
    return text;
  }
  std::string read_json_reply() const { return read_until("}\n"); }

 private:
  Descriptor socket_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
};

// A server on a free port, with the problem `sum` imported.
class Web : public JudgeTest {
 protected:
  void SetUp() override {
    write_sum_problem();
    ASSERT_EQ(judge({"import", "./sum"}).status, 0);
    start({"--no-open"});
  }

  void start(Strings options) {
    options.insert(options.begin(), {"serve", "--port", "0"});
    server = start_judge(options);
    ASSERT_TRUE(eventually([&] { return server->output_so_far().ends_with('\n'); }));
    const std::string url = split_words(server->output_so_far()).at(0);
    ASSERT_THAT(url, testing::MatchesRegex("http://127\\.0\\.0\\.1:[0-9]+/[0-9a-f]{32}/"));
    origin = url.substr(0, url.find('/', std::string_view("http://").size()));
    port = origin.substr(origin.rfind(':') + 1);
    home = url.substr(origin.size());
  }

  httplib::Client client() const {
    httplib::Client made(origin);
    made.set_read_timeout(300s);
    return made;
  }

  httplib::Response get(const std::string& address, const httplib::Headers& headers = {}) const {
    return answered(client().Get(home + address, headers));
  }
  Json get_json(const std::string& address) const { return Json::parse(get(address).body); }

  httplib::Response post(const std::string& address, const Form& form,
                         const httplib::Headers& headers = {}) const {
    return answered(client().Post(home + address, headers, form));
  }

  // The events, and last the record.
  std::vector<Json> submit(const Form& form, const std::string& problem = "sum") const {
    const std::string body = post("api/problems/" + problem + "/submissions", form).body;
    std::vector<Json> lines;
    for (const std::string_view line : split_lines(body)) lines.push_back(Json::parse(line));
    return lines;
  }
  Json submit_sum(const std::string& source) const {
    return submit({upload("a.cpp", source)}).back().at("record");
  }

  int status_of_empty_post(const std::string& address, const httplib::Headers& headers) const {
    httplib::Request request;
    request.method = "POST";
    request.path = address;
    request.headers = headers;
    return answered(client().send(request)).status;
  }

  std::string head(const std::string& request, const std::string& headers = "") const {
    return request + " HTTP/1.1\r\nHost: localhost:" + port + "\r\n" + headers + "\r\n";
  }
  std::string raw_reply(const std::string& request) const {
    const RawConnection connection(port);
    connection.send(request);
    return connection.read_json_reply();
  }

  Bytes peak_memory() const {
    const std::string status = read_file("/proc/" + std::to_string(server->pid()) + "/status");
    return std::stoll(split_words(status.substr(status.find("VmHWM:"))).at(1)) * KiB;
  }

  std::unique_ptr<Child> server;
  std::string origin;
  std::string port;
  std::string home;
};

}  // namespace judge::test
