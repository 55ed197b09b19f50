package mtgconform.xmage;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import mage.abilities.effects.ContinuousEffects;
import mage.abilities.effects.common.continuous.LookAtOpponentFaceDownCreaturesAnyTimeEffect;
import mage.abilities.effects.common.continuous.LookAtTopCardOfLibraryAnyTimeEffect;
import mage.abilities.effects.common.continuous.PlayWithHandRevealedEffect;
import mage.cards.Card;
import mage.constants.AsThoughEffectType;
import mage.game.Game;
import mage.players.Player;
import mage.util.CardUtil;

/** Who may look at an object, going by what XMage's game makes available to each player's client. */
final class Sight {
    private final Table table;
    /** XMage forgets these at once and leaves a window open. Here they last until the next priority. */
    private final SetMultimap<UUID, UUID> lookingAt = HashMultimap.create();
    /** What XMage has shown for "you may look at the top card of your library any time". */
    private final SetMultimap<UUID, UUID> seenOnTop = HashMultimap.create();
    /** What XMage has shown for "you may look at face-down creatures you don't control any time". */
    private final SetMultimap<UUID, UUID> seenFaceDown = HashMultimap.create();
    /** What XMage has shown for "play with their hands revealed". */
    private final Set<UUID> seenInHand = new HashSet<>();

    Sight(Table table) {
        this.table = table;
    }

    void show(Collection<UUID> cards, Player player) {
        cards.forEach(card -> lookingAt.put(card, player.getId()));
        if ("LookAtTopCardOfLibraryAnyTimeEffect".equals(Caller.name())) {
            cards.forEach(card -> seenOnTop.put(card, player.getId()));
        } else if ("LookAtOpponentFaceDownCreaturesAnyTimeEffect".equals(Caller.name())) {
            cards.forEach(card -> seenFaceDown.put(card, player.getId()));
        } else if ("PlayWithHandRevealedEffect".equals(Caller.name())) {
            seenInHand.addAll(cards);
        }
    }

    void forget() {
        lookingAt.clear();
    }

    List<String> viewers(Card card, String zone, Question open) {
        return table.players.stream()
                .filter(player -> (player.isInGame() || table.game.hasEnded()) && sees(player, card, zone, open))
                .map(player -> table.ids.of(player.getId())).collect(Collectors.toList());
    }

    private boolean stillLooks(Player player, Class<?> effect) {
        ContinuousEffects effects = table.game.getContinuousEffects();
        return effects.getLayeredEffects(table.game).stream()
                .filter(effect::isInstance)
                .flatMap(each -> effects.getLayeredEffectAbilities(each).stream())
                .anyMatch(ability -> ability.isControlledBy(player.getId()));
    }

    private boolean sees(Player player, Card card, String zone, Question open) {
        Game game = table.game;
        if (lookingAt.containsEntry(card.getId(), player.getId()) || open != null
                && open.showing.contains(card.getId()) && open.asked.getTurnControlledBy().equals(player.getId())) {
            return true;
        }
        Player owner = game.getPlayer(card.getOwnerId());
        switch (zone) {
            case "hand":
                return player == owner || player.getPlayersUnderYourControl().contains(owner.getId())
                        || seenInHand.contains(card.getId()) && game.getContinuousEffects().getLayeredEffects(game)
                                .stream().anyMatch(PlayWithHandRevealedEffect.class::isInstance);
            case "sideboard":
                return player == owner;
            case "library":
                return card == owner.getLibrary().getFromTop(game) && (owner.isTopCardRevealed()
                        || seenOnTop.containsEntry(card.getId(), player.getId())
                                && stillLooks(player, LookAtTopCardOfLibraryAnyTimeEffect.class));
            default:
                return !card.isFaceDown(game)
                        || game.hasEnded()
                        || !"exile".equals(zone) && CardUtil.canShowAsControlled(card, player.getId())
                        || "battlefield".equals(zone) && seenFaceDown.containsEntry(card.getId(), player.getId())
                                && stillLooks(player, LookAtOpponentFaceDownCreaturesAnyTimeEffect.class)
                        || !game.getContinuousEffects().asThough(card.getId(),
                                AsThoughEffectType.LOOK_AT_FACE_DOWN, null, player.getId(), game).isEmpty();
        }
    }
}
