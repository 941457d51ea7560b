#pragma once

#include "judge/model/listing.hpp"

// Turns the files that people bring into a source, or says plainly what is wrong with them.
namespace judge {

constexpr Bytes max_outputs_size = 256 * MiB;

struct Intake {
  Source source;
  std::vector<LeftOut> ignored;
  std::vector<fs::path> header_paths = {};  // where its headers are, or would be if they were there
};

// One program, or for an output-only problem any mix of output files, folders and zips.
// An empty language means by extension.
Intake read_submission(const ProblemSpec& problem, const std::vector<fs::path>& paths,
                       const std::string& language);

// A program that is no submission, such as a user's generator.
Source read_source(const std::vector<fs::path>& paths, const std::string& language, Bytes limit);

// The name that a submission is recorded under unless another is given.
std::string login_name();

bool is_output_for(const TestCase& test, const fs::path& file);

void check_user_name(const std::string& user);

}  // namespace judge
