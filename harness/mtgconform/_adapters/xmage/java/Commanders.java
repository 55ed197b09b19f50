package mtgconform.xmage;

import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import mage.MageObjectReference;
import mage.cards.Card;
import mage.constants.CommanderCardType;
import mage.constants.Zone;
import mage.game.Game;
import mage.game.GameCommanderImpl;
import mage.game.GameState;
import mage.players.Player;
import mage.watchers.common.CommanderInfoWatcher;
import mage.watchers.common.CommanderPlaysCountWatcher;

/** What XMage records of commanders. It keeps their casts and damage in watchers. */
final class Commanders {
    private Commanders() {}

    /** Makes a card a commander in a game that is under way, before it is put in a zone. */
    static void appoint(Game game, Card card, Player owner, int casts) {
        GameCommanderImpl commanderGame = (GameCommanderImpl) game;
        commanderGame.addCommander(card, owner);
        card.setZone(Zone.EXILED, game); // from anywhere else, XMage would move it to the command zone
        commanderGame.initCommander(card, owner);
        card.setZone(Zone.OUTSIDE, game);
        counts(game, "playsCount").put(card.getId(), casts);
        counts(game, "playerCount").merge(owner.getId(), casts, Integer::sum);
    }

    @SuppressWarnings("unchecked")
    private static Map<UUID, Integer> counts(Game game, String field) {
        return (Map<UUID, Integer>) Hidden.read(CommanderPlaysCountWatcher.class, field,
                game.getState().getWatcher(CommanderPlaysCountWatcher.class));
    }

    static Set<UUID> all(Game game) {
        return game.getPlayers().values().stream()
                .flatMap(player -> game.getCommandersIds(player, CommanderCardType.ANY, false).stream())
                .collect(Collectors.toSet());
    }

    static int casts(Game game, UUID commander) {
        return game.getState().getWatcher(CommanderPlaysCountWatcher.class).getPlaysCount(commander);
    }

    /** XMage's own table of the combat damage that it has dealt, by player. */
    static Map<UUID, Integer> damage(Game game, UUID commander) {
        return game.getState().getWatcher(CommanderInfoWatcher.class, commander).getDamageToPlayer();
    }

    /** Notes that its owner has chosen to leave it where it is. */
    @SuppressWarnings("unchecked")
    static void leave(Game game, Card card) {
        ((Set<MageObjectReference>) Hidden.read(GameState.class, "commandersToStay", game.getState()))
                .add(new MageObjectReference(card, game));
    }
}
