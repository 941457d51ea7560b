#include "judge/compile/jvm/driver.hpp"

#include <algorithm>
#include <tuple>

#include "judge/compile/jvm/class_file.hpp"
#include "judge/compile/jvm/java_source.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

constexpr const char* archive_name = "classes.jsa";

fs::path trainer() { return helpers_folder() / "Trainer.java"; }

// Nothing if this JVM could not make an archive. It is then only slower.
Strings archive_options(const CacheEntry& entry, const std::string& prefix) {
  const fs::path archive = entry.folder / archive_name;
  if (!fs::exists(archive)) return {};
  // Moving the archive to a random address would touch every page of it. Older JVMs never do.
  return {prefix + "-XX:+IgnoreUnrecognizedVMOptions", prefix + "-XX:+UnlockDiagnosticVMOptions",
          prefix + "-XX:ArchiveRelocationMode=0", prefix + "-XX:SharedArchiveFile=" + archive.string()};
}

// Of several classes with a `main`, that of the main file is the likeliest to be meant.
std::string main_class(const fs::path& folder, const std::string& entry) {
  const std::string stem = lowercase(fs::path(entry).stem().native());
  const auto rank = [&](const ClassFile& file) {
    const std::string name = lowercase(file.name.substr(file.name.rfind('.') + 1));
    return std::tuple(file.main, name == stem || name == stem + "kt", name == "main", !name.contains('$'));
  };
  ClassFile best;
  for (const fs::path& name : list_files(folder)) {
    if (name.extension() != ".class") continue;
    const ClassFile file = read_class_file(read_file(folder / name));
    if (file.main != ClassFile::Main::none && rank(file) > rank(best)) best = file;
  }
  return best.name;
}

}  // namespace

std::string JvmDriver::library_path() const {
  constexpr std::string_view own_classes = ":{folder}";
  for (const std::string& word : language().run) {
    if (word.ends_with(own_classes)) return filled(word.substr(0, word.size() - own_classes.size()));
  }
  return "";
}

WarmUp JvmDriver::archive() const {
  const Tool java = runtime().value_or(compiler());
  const auto make = [this, java](const BuildSite& site) {
    const auto succeeds = [&](Strings arguments) {
      arguments.insert(arguments.begin(), {"-XX:ActiveProcessorCount=1", "-XX:-UsePerfData", "-Xmx256m"});
      if (!library_path().empty()) arguments.insert(arguments.begin(), {"-cp", library_path()});
      return site.run(call(java, arguments)).succeeded();
    };
    // Running the trainer from its source puts the compiler's classes on the list too.
    const bool made =
        succeeds({"-XX:TieredStopAtLevel=1", "-XX:DumpLoadedClassList=classes.txt", trainer()}) &&
        succeeds({"-Xshare:dump", "-XX:+UseG1GC", "-XX:SharedClassListFile=classes.txt",
                  fmt::format("-XX:SharedArchiveFile={}", archive_name)});
    if (!made) site.lay_out({});
  };
  return {Hash()
              .add("class archive")
              .add(java.identity)
              .add(compiler().identity)
              .add(library_path())
              .add_file(trainer())
              .hex(),
          make};
}

CacheEntry JvmDriver::warm_up(Sandbox& sandbox, const std::stop_token& stop) const {
  return archive().get(sandbox, stop);
}

void JvmDriver::use_warmed(Program& program) const {
  const Strings options = archive_options(program.warmed, "");
  program.command.insert(program.command.begin() + 1, options.begin(), options.end());
  program.readable.push_back(program.warmed.folder);
}

RunOutcome JvmDriver::compile(const Source& source, const BuildSite& site) const {
  const CacheEntry warmed = archive().get(site.slot);
  // An archive that holds libraries serves only a JVM whose class path starts with them.
  const Strings options = library_path().empty() ? archive_options(warmed, "-J") : Strings{};
  RunOutcome outcome = run(source, site, options, {warmed.folder});
  if (!outcome.succeeded()) return outcome;
  const std::string main = main_class(site.folder, source.entry);
  if (main.empty()) throw CompileError{outcome.errors + "There is no main method to start.\n"};
  // Such a name would be read as options.
  if (main.starts_with('-') || main.find_first_of("\"\\\n\r") != std::string::npos)
    throw CompileError{"The class with the main method has a name that java cannot start.\n"};
  write_file(site.folder / program_name, '"' + main + "\"\n");
  return outcome;
}

RunOutcome JavacDriver::compile(const Source& source, const BuildSite& site) const {
  Source named = source;
  for (NamedFile& file : named.files) {
    if (source.files.size() > 1 && !language().is_source(file.name)) continue;
    const std::string wanted = java_file_name(file);
    if (std::ranges::contains(named.files, wanted, &NamedFile::name)) continue;
    if (file.name == source.entry) named.entry = wanted;
    file.name = wanted;
  }
  return JvmDriver::compile(named, site);
}

}  // namespace judge
