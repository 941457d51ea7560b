#include "judge/web/contest/json_form.hpp"

#include <nettle/base64.h>

#include <nlohmann/json.hpp>

#include "judge/model/error.hpp"

namespace judge::web {
namespace {

using nlohmann::json;

constexpr size_t most_values = 1000;  // each takes far more memory than its text

}  // namespace

std::optional<std::string> from_base64(std::string_view text) {
  base64_decode_ctx state{};
  base64_decode_init(&state);
  std::string bytes(BASE64_DECODE_LENGTH(text.size()), '\0');
  size_t size = bytes.size();
  if (base64_decode_update(&state, &size, reinterpret_cast<std::uint8_t*>(bytes.data()), text.size(),
                           text.data()) == 0 ||
      base64_decode_final(&state) == 0)
    return std::nullopt;
  bytes.resize(size);
  return bytes;
}

void read_json_form(const std::string& body, Form& form) {
  size_t values = 0;
  const auto count = [&](int /*depth*/, json::parse_event_t /*event*/, json& /*value*/) {
    if (++values > most_values) throw InputError("the JSON has more than {} values", most_values);
    return true;
  };
  const json object = json::parse(body, count, false);
  if (!object.is_object()) throw InputError("the body is not a JSON object");
  for (const auto& [name, value] : object.items()) {
    if (name != "files")
      form.fields[name] = value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
  }
  for (const json& file : object.value("files", json::array())) {
    const bool is_zip = file.is_object() && file.value("data", json()).is_string() &&
                        file.value("mime", json("application/zip")) == "application/zip";
    std::optional<std::string> bytes =
        is_zip ? from_base64(file["data"].get_ref<const std::string&>()) : std::nullopt;
    if (!bytes) throw InputError("each of the files needs its data: a zip, in base64");
    form.files.push_back({"files.zip", std::move(*bytes)});
  }
}

}  // namespace judge::web
