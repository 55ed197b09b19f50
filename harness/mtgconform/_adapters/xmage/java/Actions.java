package mtgconform.xmage;

import com.google.common.collect.Iterables;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mage.MageObject;
import mage.abilities.Ability;
import mage.abilities.ActivatedAbility;
import mage.abilities.SpecialAction;
import mage.abilities.SpellAbility;
import mage.abilities.common.PayMoreToCastAsThoughtItHadFlashAbility;
import mage.cards.Card;
import mage.cards.CardWithSpellOption;
import mage.constants.Zone;
import mage.game.Game;
import mage.game.permanent.Permanent;
import mage.game.stack.StackObject;
import mage.players.Player;
import mage.players.PlayerImpl;
import mage.util.CardUtil;
import mtgconform.kit.Json;

/** Takes a player's actions the way XMage's client does: from the abilities that XMage lists as playable. */
final class Actions {
    private final Table table;
    /** The action in progress, if any. */
    private Intent intent;
    /** The cards whose action XMage offered just before the open question, and was told no. */
    private final Set<String> offered = new HashSet<>();
    /** The card that an effect lets be played, where XMage has yet to say whether it can be. */
    private UUID optional;

    Actions(Table table) {
        this.table = table;
    }

    /** The action that this player is in the middle of, or null. */
    Intent of(Player player) {
        return intent != null && intent.begun && intent.player == player ? intent : null;
    }

    /** The action that this ability is being cast or activated for, or null. */
    Intent of(Player player, Ability source) {
        return of(player) != null && intent.object.equals(table.ids.sourceOf(source)) ? intent : null;
    }

    /** Returns whether something happened, other than a pass. */
    boolean priority(RemotePlayer player) {
        if (table.prelude != null) {
            boolean acted = table.prelude.getAsBoolean();
            if (!acted) {
                player.pass(table.game);
            }
            return acted;
        }
        if (intent != null) {
            throw table.session.refuseAction("XMage did not let that card be played");
        }
        withdrawOffers();
        table.offers.forget();
        optional = null;
        JsonObject action = table.priority(player);
        if (action == null) {
            return true;
        }
        switch (Json.text(action, "kind")) {
            case "pass":
                player.pass(table.game);
                return false;
            case "tap_for_mana":
                table.payments.tapForMana(player, action);
                return true;
            default:
                intent = new Intent(player, action);
                ActivatedAbility ability = playable(player, Json.text(action, "ability"));
                return carryOut(() -> player.activateAbility(ability, table.game));
        }
    }

    private ActivatedAbility playable(RemotePlayer player, String words) {
        Game game = table.game;
        Permanent permanent = table.permanent(intent.object);
        MageObject object = permanent != null ? permanent : game.getCard(table.ids.key(intent.object));
        if (object == null) {
            throw table.session.refuseAction("XMage no longer has that object");
        }
        Predicate<Ability> wanted = new Ways(table, intent)::fits;
        if (words != null) {
            wanted = wanted.and(ability -> Ways.says(ability, words, object.getName()));
            checkWording(object, wanted, words);
        }
        Zone zone = game.getState().getZone(object.getId());
        Stream<SpecialAction> granted = game.getState().getSpecialActions().getControlledBy(player.getId(), false)
                .values().stream().filter(action -> intent.object.equals(table.ids.sourceOf(action)));
        List<ActivatedAbility> found = Stream.<ActivatedAbility>concat(
                player.getPlayableActivatedAbilities(object, zone, game).values().stream(), granted)
                .filter(wanted).collect(Collectors.toList());
        if (found.isEmpty()) {
            throw table.session.refuseAction("XMage does not offer that now");
        }
        if (found.size() > 1) { // flash is bought only if it is needed
            found.removeIf(PayMoreToCastAsThoughtItHadFlashAbility.class::isInstance);
        }
        if (found.stream().map(Ability::getRule).distinct().count() > 1) {
            throw table.session.unsupported("several abilities of " + object.getName() + " fit in XMage");
        }
        return found.get(0);
    }

    /** Words that fit none of the object's abilities may be a difference in wording, which is no refusal. */
    private void checkWording(MageObject object, Predicate<Ability> wanted, String words) {
        List<Ability> abilities = new ArrayList<>(CardUtil.getAbilities(object, table.game));
        boolean hasAny = abilities.stream().anyMatch(new Ways(table, intent)::fits);
        if (table.cards.has(object.getName())) {
            abilities.addAll(table.cards.create(object.getName()).getAbilities());
        }
        if (hasAny && abilities.stream().noneMatch(wanted)) {
            throw table.session.unsupported("no ability of " + object.getName() + " says \"" + words + "\" in XMage");
        }
    }

    /** Runs the action, and refuses it unless XMage did just what it says. */
    private boolean carryOut(BooleanSupplier action) {
        Intent current = intent;
        current.begun = true;
        table.payments.begin(current);
        boolean done = action.getAsBoolean();
        intent = null;
        table.payments.end(current);
        if (!current.player.canRespond()) {
            return done;
        }
        // XMage does not ask for modes when all of them must be chosen.
        StackObject top = table.game.getStack().getFirstOrNull();
        if (top != null && Orders.isPermutation(current.allModes, new HashSet<>(ModeChoices.chosen(top.getStackAbility())))) {
            current.modes.clear();
        }
        if (!done || current.leftOver() != null) {
            throw table.session.refuseAction("XMage " + (done ? current.leftOver() : "did not let it be completed"));
        }
        if (!current.manaSources.isEmpty()) {
            throw table.session.unsupported("XMage allows no mana abilities while paying a cost without mana");
        }
        return true;
    }

    /** Casts or plays a card at the bidding of an effect, asking how if that has not been said. */
    boolean playNow(RemotePlayer player, UUID card, String kind, BooleanSupplier action) {
        if (of(player) != null && intent.object.equals(table.ids.of(card))) {
            return action.getAsBoolean();
        }
        if (!askHow(player, card)) {
            return false;
        }
        if (!intent.kind.equals(kind)) {
            throw table.session.refuseAction("XMage does not offer to " + intent.kind + " that card");
        }
        return carryOut(action);
    }

    /** Which of a card's spell abilities an effect casts. */
    SpellAbility wayToCast(RemotePlayer player, Card card, boolean free) {
        if (!askHow(player, card.getId())) {
            return null;
        }
        Game game = table.game;
        List<SpellAbility> ways = new ArrayList<>(PlayerImpl.getCastableSpellAbilities(
                game, player.getId(), card, game.getState().getZone(card.getId()), free).values());
        if (card instanceof CardWithSpellOption) {
            Card option = ((CardWithSpellOption) card).getSpellCard();
            ways.addAll(PlayerImpl.getCastableSpellAbilities(
                    game, player.getId(), option, game.getState().getZone(card.getId()), free).values());
        }
        return (ways.isEmpty() ? Stream.of(card.getSpellAbility()) : ways.stream())
                .filter(way -> way != null && new Ways(table, intent).fits(way)).findFirst()
                .orElseThrow(() -> table.session.refuseAction("XMage does not offer to cast it that way"));
    }

    private boolean askHow(RemotePlayer player, UUID card) {
        if (isAnnounced() && !intent.object.equals(table.ids.of(card))) {
            throw table.session.refuseAction("XMage offers another card to be played");
        }
        return isAnnounced()
                || askToPlay(player, table.dialogs.resolving(), Collections.singleton(card), card.equals(optional))
                        != null;
    }

    /** Takes a play that an effect allows, for XMage to get to. */
    void announce(RemotePlayer player, JsonObject action) {
        intent = new Intent(player, action);
        intent.invited = true;
    }

    boolean isAnnounced() {
        return intent != null && !intent.begun;
    }

    /** Which of these XMage is to try to play. A lone card is asked about only if XMage then goes on to. */
    UUID mayPlay(RemotePlayer player, String source, Collection<UUID> cards) {
        if (cards.size() > 1) {
            return askToPlay(player, source, cards, true);
        }
        optional = Iterables.getFirst(cards, null);
        return optional;
    }

    /** Puts a `play` question. Returns the card that XMage is then expected to play, or null for none. */
    private UUID askToPlay(RemotePlayer player, String source, Collection<UUID> cards, boolean mayDecline) {
        cards.forEach(card -> table.ids.noticeCopy(table.game.getCard(card)));
        Map<String, UUID> options = table.ids.index(cards);
        Question question = new Question("play", player, source, "Play a card now")
                .options(options.keySet()).between(mayDecline ? 0 : 1, 1).showing(cards);
        for (JsonObject reply = table.ask(question); reply != null; reply = table.ask(question)) {
            if (options.containsKey(Json.text(reply, "card"))) {
                announce(player, reply);
                return options.get(intent.object);
            }
            if (mayDecline && reply.has("yes") && !Json.flag(reply, "yes")) {
                break;
            }
            table.session.decline("XMage wants one of the offered cards to be played");
        }
        return null;
    }

    /** The card, out of these, whose play has been announced but not begun; or null. */
    UUID announced(Collection<UUID> cards) {
        return isAnnounced() ? table.ids.index(cards).get(intent.object) : null;
    }

    /**
     * XMage offers some actions in a dialog of their own, ahead of the question in which the protocol has
     * them. The offer is declined at first. If the action then comes, the game is replayed and it is taken.
     */
    boolean offer(RemotePlayer player, String kind, Collection<UUID> cards) {
        Set<String> ids = table.ids.index(cards).keySet();
        JsonObject action = table.session.upcomingAction();
        if (action == null || !kind.equals(Json.text(action, "kind")) || !ids.contains(Json.text(action, "card"))) {
            ids.forEach(id -> offered.add(kind + " " + id));
            return false;
        }
        table.session.takeUpcoming();
        withdrawOffers();
        if ("cast".equals(kind)) {
            intent = new Intent(player, action);
        }
        return true;
    }

    void withdrawOffers() {
        offered.clear();
    }

    /** Handles an action that comes while a question is open. Returns whether it was taken. */
    boolean takeDuring(Question question, JsonObject action) {
        String kind = Json.text(action, "kind");
        if (offered.contains(kind + " " + Json.text(action, "card"))) {
            throw table.session.replayForOffer();
        }
        if ("tap_for_mana".equals(kind) && (question.asksForPayment || "play".equals(question.kind))) {
            table.payments.tapForMana(question.asked, action);
            return true;
        }
        table.session.decline("XMage does not offer that while its question is open");
        return false;
    }
}
