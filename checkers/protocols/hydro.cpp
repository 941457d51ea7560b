#include "checkers/protocols/reports.hpp"

// The checkers of other judges that Hydro's packages may hold.
namespace judge {
namespace {

Check read_exit_status(const Report& report) {
  return with_share(report.run.exit_status == 0 ? 1 : 0, std::string(trim(report.printed)), report);
}

Check with_points(const std::string& text, double most, const std::string& message, const Report& report) {
  if (report.run.exit_status != 0) return failed_with_status(report);
  const std::optional<double> points = parse_number(trim(text));
  if (!points)
    return {Verdict::JE, fmt::format("gave \"{}\" points, which is not a number", shorten(text, 60))};
  return with_share(*points / most, message, report);
}

Check read_lemon(const Report& report) {
  return with_points(read_feedback(report.folder / "score").value_or(""), points_to_tell(report.test),
                     read_feedback(report.folder / "message").value_or(""), report);
}

Check read_syzoj(const Report& report) {
  return with_points(report.printed, 100, std::string(trim(report.run.errors)), report);
}

}  // namespace

const Convention exit_status_convention{{"{input}", "{answer}", "{output}"}, {}, read_exit_status};
const Convention lemon_convention{
    {"{input}", "{output}", "{answer}", "{points}", "{folder}/score", "{folder}/message"}, {}, read_lemon};
const Convention syzoj_convention{
    .checker_arguments = {},
    .interactor_arguments = {},
    .read = read_syzoj,
    .working_files = {
        {"input", "{input}"}, {"user_out", "{output}"}, {"answer", "{answer}"}, {"code", "{source}"}}};

}  // namespace judge
