#include "judge/web/routes/static_files.hpp"

#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge::web {
namespace {

constexpr Bytes max_file_size = 64 * MiB;

using MediaTypes = std::map<std::string, std::string>;  // by extension

Reply file_below(const fs::path& folder, const std::string& name, const MediaTypes& types) {
  std::error_code missing;
  const fs::path root = fs::canonical(folder, missing);
  const fs::path file = fs::canonical(root / name, missing);
  const auto type = types.find(extension_of(file));
  const bool is_inside = !root.empty() && file.native().starts_with(root.native() + "/");
  if (!is_inside || type == types.end() || !fs::is_regular_file(file, missing))
    throw Refusal(404, "there is no file " + quote(name));
  return {read_file(file, max_file_size), type->second};
}

}  // namespace

Reply asset(const std::string& name) {
  static const MediaTypes types{{".html", "text/html; charset=utf-8"},
                                {".css", "text/css; charset=utf-8"},
                                {".js", "text/javascript; charset=utf-8"},
                                {".svg", "image/svg+xml"},
                                {".woff2", "font/woff2"}};
  return file_below(share_folder() / "web", name, types);
}

Reply image(const fs::path& folder, const std::string& name) {
  static const MediaTypes types{{".png", "image/png"}, {".jpg", "image/jpeg"},  {".jpeg", "image/jpeg"},
                                {".gif", "image/gif"}, {".webp", "image/webp"}, {".svg", "image/svg+xml"}};
  Reply reply = file_below(folder, name, types);
  reply.untrusted = true;
  return reply;
}

}  // namespace judge::web
