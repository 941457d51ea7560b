#pragma once

#include "judge/web/contest/routes.hpp"
#include "judge/web/http/listener.hpp"
#include "judge/web/http/router.hpp"

namespace judge::web {

// Every request to a contest passes through here: it finds who is asking, and refuses what their role may not
// do.
class Gate {
 public:
  Gate(LiveContest& contest, FolderWatch::Report report);

  Admission admit(const RequestHead& head);

 private:
  Reply answer(const ContestRoute& route, const RequestHead& head, Request request, std::string body);
  std::optional<std::string> username_of(const RequestHead& head, Logins::Effort effort);
  std::shared_ptr<void> reserve_room(const RequestHead& head);

  LiveContest& contest_;
  FolderWatch::Report report_;
  SharedReplies shared_;
  std::vector<ContestRoute> routes_;
  Router router_;
  std::mutex mutex_;
  std::map<std::string, Bytes> large_uploads_;  // that are on their way, by user
};

// Of a request's body, and of the files in it once they are unpacked.
Bytes largest_upload(const Contest& contest);

}  // namespace judge::web
