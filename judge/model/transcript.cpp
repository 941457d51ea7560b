#include "judge/model/transcript.hpp"

#include "judge/model/text.hpp"

namespace judge {

namespace {

// Of the start, and again of the end.
constexpr size_t most_bytes = 8 * KiB;
constexpr size_t most_turns = 500;

}  // namespace

void TranscriptRecorder::Part::add(bool from_judge, std::string_view text) {
  if (text.empty()) return;
  if (turns.empty() || turns.back().from_judge != from_judge) turns.push_back({from_judge, ""});
  turns.back().text += text;
  size += text.size();
}

void TranscriptRecorder::add(bool from_judge, std::string_view text) {
  const std::lock_guard lock(mutex_);
  const size_t room = start_.turns.size() < most_turns ? std::min(most_bytes - start_.size, text.size()) : 0;
  start_.add(from_judge, text.substr(0, room));
  end_.add(from_judge, text.substr(room));
  while (end_.size > most_bytes || end_.turns.size() > most_turns) {
    std::string& oldest = end_.turns.front().text;
    const size_t dropped =
        end_.size > most_bytes ? std::min(oldest.size(), end_.size - most_bytes) : oldest.size();
    end_.size -= dropped;
    skipped_ += static_cast<Bytes>(dropped);
    if (oldest.erase(0, dropped).empty()) end_.turns.pop_front();
  }
}

Transcript TranscriptRecorder::transcript() const {
  const std::lock_guard lock(mutex_);
  Transcript whole(start_.turns.begin(), start_.turns.end());
  for (const Turn& turn : end_.turns) {
    const Bytes skipped = &turn == &end_.turns.front() ? skipped_ : 0;
    if (skipped == 0 && whole.back().from_judge == turn.from_judge) {
      whole.back().text += turn.text;
    } else {
      whole.push_back({turn.from_judge, turn.text, skipped});
    }
  }
  return whole;
}

Transcript parse_interaction(std::string_view text) {
  Transcript turns;
  for (const std::string_view line : split_lines(text)) {
    if (!line.starts_with('<') && !line.starts_with('>')) continue;
    const bool from_judge = line[0] == '<';
    if (turns.empty() || turns.back().from_judge != from_judge) turns.push_back({from_judge, ""});
    turns.back().text.append(line.substr(1)) += '\n';
  }
  return turns;
}

}  // namespace judge
