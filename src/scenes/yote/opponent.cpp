#include "scenes/yote/opponent.hpp"

#include "players/yote/computer.hpp"
#include "scenes/yote/table_builder.hpp"

namespace parlour::yote {

Opponent::Opponent(Session& session, const Game& game)
    : session_(&session),
      thought_([game, folder = tablesFolderOf(session.library())](const std::stop_token& stop) {
        Tables tables(folder);
        const Move move = chooseMove(game, tables, stop);
        return Reply{move, tables.damage()};
      }) {}

void Opponent::update() {
  if (move_ || !thought_.isReady()) return;
  move_ = thought_.result().move;
  reportDamage(*session_, thought_.result().damage);
}

}  // namespace parlour::yote
