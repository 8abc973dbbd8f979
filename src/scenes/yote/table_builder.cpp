#include "scenes/yote/table_builder.hpp"

#include "players/yote/tables/solver.hpp"
#include "records/disk.hpp"

namespace parlour::yote {

std::filesystem::path tablesFolderOf(const records::Library& library) {
  return library.home().empty() ? library.home() : library.home() / "tables";
}

void reportDamage(Session& session, const std::string& damage) {
  if (damage.empty()) return;
  session.shared<TableBuilder>().recount();
  session.host().warn(damage + ", so it was not used. Ctrl+T builds it again.");
}

TableBuilder::TableBuilder(const records::Library& library) : folder_(tablesFolderOf(library)) {
  recount();
}

void TableBuilder::recount() {
  if (!isRunning()) share_ = shareSolvedIn(folder_);
}

void TableBuilder::start() {
  if (isRunning()) return;
  thought_.emplace([this, before = share()](const std::stop_token& stop) -> std::string {
    if (folder_.empty()) return "There is no home folder to keep the tables in. Set PARLOUR_HOME.";
    std::string failure;
    try {
      solve({.folder = folder_,
             .write = records::writeFile,
             .onProgress = [&](double done) { share_ = before + (1 - before) * done; },
             .stop = stop});
    } catch (const std::bad_alloc&) {
      failure = "There is not enough memory free.";
    } catch (const std::exception& error) {
      failure = error.what();
    }
    share_ = shareSolvedIn(folder_);
    return failure;
  });
}

void TableBuilder::stop() {
  if (thought_) thought_->requestStop();
}

}  // namespace parlour::yote
