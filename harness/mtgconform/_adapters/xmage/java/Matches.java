package mtgconform.xmage;

import mage.game.CommanderDuelMatch;
import mage.game.CommanderFreeForAllMatch;
import mage.game.FreeForAllMatch;
import mage.game.TwoPlayerMatch;
import mage.game.match.Match;
import mage.game.match.MatchOptions;

/** XMage's matches with the seats given, where it would draw them at random. */
@SuppressWarnings("serial")
final class Matches {
    private Matches() {}

    static Match seated(MatchOptions options, boolean commander, boolean multiplayer) {
        if (commander && multiplayer) {
            return new CommanderFreeForAllMatch(options) {
                @Override
                protected void shufflePlayers() {}
            };
        } else if (commander) {
            return new CommanderDuelMatch(options) {
                @Override
                protected void shufflePlayers() {}
            };
        } else if (multiplayer) {
            return new FreeForAllMatch(options) {
                @Override
                protected void shufflePlayers() {}
            };
        } else {
            return new TwoPlayerMatch(options) {
                @Override
                protected void shufflePlayers() {}
            };
        }
    }
}
