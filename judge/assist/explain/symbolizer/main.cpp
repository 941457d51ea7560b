// judge-symbolizer PROGRAM: turns the sample log on standard input into lines of tab-separated fields.
//
//   running STATE, waiting STATE or allocation DATA_SIZE, and after each its calls, innermost first:
//   call LINE FILE FUNCTION
//   global LINE FILE NAME SIZE RESIDENT

#include <cstring>
#include <iostream>

#include "judge/assist/explain/symbolizer/debug_info.hpp"
#include "judge/sandbox/samples.hpp"

namespace judge {

namespace {

constexpr size_t longest_name = 600;
constexpr int deepest_stack = 24;
constexpr Dwarf_Word least_global = 1 << 20;

struct Sample {
  DebugInfo& info;
  SampleRecord record = {};
  std::string stack = {};
  int depth = 0;
};

// To libdw, the current sample is the one thread of a process.
constexpr pid_t thread_id = 1;

pid_t next_thread(Dwfl* /*dwfl*/, void* sample, void** thread) {
  if (*thread != nullptr) return 0;
  *thread = sample;
  return thread_id;
}

bool read_memory(Dwfl* /*dwfl*/, Dwarf_Addr address, Dwarf_Word* word, void* argument) {
  const Sample& sample = *static_cast<Sample*>(argument);
  const Dwarf_Addr offset = address - sample.record.stack_pointer;
  // A function that is returning has already given up the place of the registers that it saved.
  if (address < sample.record.stack_pointer) *word = 0;
  if (address < sample.record.stack_pointer) return true;
  if (offset > sample.stack.size() || sample.stack.size() - offset < sizeof *word) return false;
  std::memcpy(word, &sample.stack[offset], sizeof *word);
  return true;
}

bool set_registers(Dwfl_Thread* thread, void* argument) {
  const SampleRecord& record = static_cast<Sample*>(argument)->record;
  dwfl_thread_state_register_pc(thread, record.address);
  return dwfl_thread_state_registers(thread, 0, record.register_count, record.registers.data());
}

int print_frame(Dwfl_Frame* frame, void* argument) {
  Sample& sample = *static_cast<Sample*>(argument);
  Dwarf_Addr address = 0;
  bool is_innermost = false;
  if (!dwfl_frame_pc(frame, &address, &is_innermost)) return DWARF_CB_ABORT;
  for (const DebugInfo::Call& call : sample.info.calls_at(is_innermost ? address : address - 1))
    std::cout << "call\t" << call.line << '\t' << call.file << '\t' << call.function.substr(0, longest_name)
              << '\n';
  return ++sample.depth < deepest_stack ? DWARF_CB_OK : DWARF_CB_ABORT;
}

void print_globals(const DebugInfo& info, const std::vector<SampleRecord>& resident) {
  for (const DebugInfo::Global& global : info.globals(least_global)) {
    Dwarf_Word touched = 0;
    for (const SampleRecord& pages : resident) {
      const Dwarf_Addr begin = std::max(pages.address, global.address);
      touched += std::max(begin, std::min(pages.address + pages.size, global.address + global.size)) - begin;
    }
    std::cout << "global\t" << global.line << '\t' << global.file << '\t' << global.name << '\t'
              << global.size << '\t' << touched << '\n';
  }
}

int symbolize(const char* path) {
  static const Dwfl_Callbacks in_the_file_alone{nullptr, [](auto...) { return -1; }, nullptr, nullptr};
  static const Dwfl_Thread_Callbacks from_samples{next_thread,   nullptr, read_memory,
                                                  set_registers, nullptr, nullptr};
  Dwfl* dwfl = dwfl_begin(&in_the_file_alone);
  Dwfl_Module* program = dwfl_report_elf(dwfl, "program", path, -1, 0, false);
  if (program == nullptr || dwfl_report_end(dwfl, nullptr, nullptr) != 0) return 1;
  DebugInfo info(program);
  Sample sample{info};
  if (!dwfl_attach_state(dwfl, nullptr, thread_id, &from_samples, &sample)) return 1;

  std::vector<SampleRecord> resident;
  for (SampleRecord& record = sample.record;
       std::cin.read(reinterpret_cast<char*>(&record), sizeof record);) {
    sample.stack.resize(record.stack_size);
    std::cin.read(sample.stack.data(), record.stack_size);
    if (record.kind == SampleRecord::Kind::resident) {
      resident.push_back(record);
      continue;
    }
    constexpr const char* kinds[] = {"running", "waiting", "allocation"};
    std::cout << kinds[static_cast<size_t>(record.kind)] << '\t'
              << (record.kind == SampleRecord::Kind::allocation ? record.size : record.state) << '\n';
    sample.depth = 0;
    dwfl_getthread_frames(dwfl, thread_id, print_frame, &sample);
  }
  print_globals(info, resident);
  return 0;
}

}  // namespace

}  // namespace judge

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  return argc == 2 ? judge::symbolize(argv[1]) : 2;
}
