#include "judge/cli/command.hpp"

namespace judge {

// Each is defined in the file of its name in commands/.
Command problems_command();
Command statement_command();
Command inputs_command();
Command run_command();
Command submit_command();
Command bundle_command();
Command history_command();
Command show_command();
Command tests_command();
Command add_test_command();
Command remove_test_command();
Command rejudge_command();
Command cancel_command();
Command explain_command();
Command stress_command();
Command watch_command();
Command diff_command();
Command generate_command();
Command verify_command();
Command harden_command();
Command import_command();
Command export_command();
Command new_command();
Command remove_command();
Command grade_command();
Command similar_command();
Command contest_command();
Command serve_command();
Command receive_command();
Command doctor_command();
Command manual_command();
Command complete_command();
Command precompile_command();

const std::vector<Command>& all_commands() {
  // clang-format off
  static const std::vector<Command> commands{
      problems_command(),
      statement_command(),
      inputs_command(),
      run_command(),
      submit_command(),
      bundle_command(),
      history_command(),
      show_command(),
      tests_command(),
      add_test_command(),
      remove_test_command(),
      rejudge_command(),
      cancel_command(),
      explain_command(),
      stress_command(),
      watch_command(),
      diff_command(),
      generate_command(),
      verify_command(),
      harden_command(),
      import_command(),
      export_command(),
      new_command(),
      remove_command(),
      grade_command(),
      similar_command(),
      contest_command(),
      serve_command(),
      receive_command(),
      doctor_command(),
      manual_command(),
      complete_command(),
      precompile_command(),
  };
  // clang-format on
  return commands;
}

}  // namespace judge
