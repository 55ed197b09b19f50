package mtgconform.xmage;

import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import mage.MageObject;
import mage.Mana;
import mage.ObjectColor;
import mage.abilities.Ability;
import mage.cards.Card;
import mage.cards.ModalDoubleFacedCard;
import mage.constants.RangeOfInfluence;
import mage.constants.SubType;
import mage.constants.Zone;
import mage.counters.CounterType;
import mage.counters.Counters;
import mage.game.Game;
import mage.game.GameCommanderImpl;
import mage.game.combat.CombatGroup;
import mage.game.command.CommandObject;
import mage.game.command.Commander;
import mage.game.command.Emblem;
import mage.game.permanent.Permanent;
import mage.game.permanent.PermanentToken;
import mage.game.stack.Spell;
import mage.game.stack.StackObject;
import mage.players.Player;
import mage.players.PlayerList;
import mage.util.CardUtil;
import mtgconform.kit.Json;

/** Reads XMage's state into the protocol's, changing nothing. */
final class Observer {
    private final Table table;
    private final Game game;
    private final Ids ids;
    /** The open question, or null. */
    private final Question question;
    private final Set<UUID> commanders;
    private final Map<String, JsonObject> objects = new LinkedHashMap<>();

    Observer(Table table, Question question) {
        this.table = table;
        this.question = question;
        game = table.game;
        ids = table.ids;
        commanders = Commanders.all(game);
    }

    JsonObject state(JsonObject pending) {
        game.getBattlefield().getAllPermanents().stream()
                .sorted(Comparator.comparing(permanent -> ids.of(permanent.getId()), ids.oldestFirst()))
                .forEach(this::permanent);
        game.getStack().forEach(this::stackObject);
        for (Player player : table.players) {
            player.getLibrary().getCardList().forEach(card -> card(card, "library"));
            cards(player.getHand(), "hand");
            cards(player.getGraveyard(), "graveyard");
            // XMage leaves a card in this list after it has been brought into the game.
            cards(Collections2.filter(player.getSideboard(),
                    card -> game.getState().getZone(card) == Zone.OUTSIDE), "sideboard");
        }
        cards(game.getExile().getExileZones().stream().flatMap(Set::stream).collect(Collectors.toList()), "exile");
        cards(game.getState().getCommand().stream().filter(Commander.class::isInstance)
                .map(CommandObject::getSourceId).collect(Collectors.toList()), "command");
        if (question != null) {
            game.getState().getCopiedCards().stream().filter(copy -> question.showing.contains(copy.getId()))
                    .forEach(this::copyOfCard);
        }
        return Json.object("type", "state", "pending", pending, "players", players(), "objects", objects.values(),
                "variant", game instanceof GameCommanderImpl ? "commander" : "free-for-all",
                "teams", Collections.emptyList(),
                "monarch", ids.of(game.getMonarchId()),
                "daytime", game.hasDayNight() ? game.checkDayNight(true) ? "day" : "night" : null);
    }

    private List<JsonObject> players() {
        PlayerList seats = game.getState().getPlayerList().copy();
        seats.setCurrent(table.players.get(0).getId());
        List<JsonObject> players = new ArrayList<>();
        for (UUID id = seats.get(); players.size() < seats.size(); id = seats.getNext()) {
            players.add(player(game.getPlayer(id)));
        }
        return players;
    }

    private JsonObject player(Player player) {
        Mana mana = player.getManaPool().getMana();
        player.getManaPool().getConditionalMana().forEach(mana::add);
        Map<String, Integer> counters = counts(player.getCountersAsCopy());
        counters.remove("poison");
        Map<String, Integer> commanderDamage = new TreeMap<>();
        commanders.forEach(commander -> commanderDamage.put(
                ids.of(commander), Commanders.damage(game, commander).getOrDefault(player.getId(), 0)));
        commanderDamage.values().removeIf(damage -> damage == 0);
        JsonObject state = Json.object("id", ids.of(player.getId()),
                "counters", counters,
                "commander_damage", commanderDamage,
                "emblems", game.getState().getCommand().stream()
                        .filter(object -> object instanceof Emblem && object.isControlledBy(player.getId()))
                        .map(emblem -> Words.plain(String.join(" ", emblem.getAbilities().getRules()))).toArray(),
                "life", player.getLife(),
                "status", status(player),
                "range", player.getRange() == RangeOfInfluence.ALL ? null : player.getRange().getRange(),
                "mana", Words.symbols(mana),
                "poison", player.getCountersCount(CounterType.POISON),
                "decided_by", ids.of(player.getTurnControlledBy()),
                "shuffled", table.shuffled.contains(player.getId()));
        if (table.deckLegal.containsKey(player.getId())) {
            Json.put(state, "deck_legal", table.deckLegal.get(player.getId()));
        }
        return state;
    }

    /** XMage marks everyone who leaves as having lost, and calls a game that nobody won a draw. */
    private String status(Player player) {
        if (player.hasDrew() || game.isADraw() && table.lastPlaying.contains(player.getId())) {
            return "drew";
        }
        return player.hasWon() ? "won" : player.isInGame() ? "playing" : "lost";
    }

    private void cards(Collection<UUID> cards, String zone) {
        ids.index(cards).values().forEach(card -> card(card, zone));
    }

    private void card(UUID id, String zone) {
        Card card = game.getCard(id);
        if (card != null && ids.of(id) != null) {
            int printed = card.getStartingLoyalty();
            int defense = CardUtil.getDefaultCardSideForBattlefield(game, card).getStartingDefense();
            Json.put(describe(card, zone), "controller", null, "loyalty", printed < 0 ? null : printed,
                    "defense", defense < 0 ? null : defense);
        }
    }

    /** XMage keeps a copy that has yet to be cast in no zone, so it is listed beside its original. */
    private void copyOfCard(Card copy) {
        JsonObject original = copy.getCopyFrom() == null ? null : objects.get(ids.of(copy.getCopyFrom().getId()));
        if (original != null && ids.of(copy.getId()) != null) {
            Json.put(describe(copy, Json.text(original, "zone")), "kind", "copy", "source", original.get("id"));
        }
    }

    private void permanent(Permanent permanent) {
        JsonObject state = describe(permanent, "battlefield");
        CombatGroup attack = game.getCombat().findGroup(permanent.getId());
        List<UUID> blocked = game.getCombat().getGroups().stream()
                .filter(group -> group.getBlockers().contains(permanent.getId()))
                .flatMap(group -> group.getAttackers().stream()).collect(Collectors.toList());
        Json.put(state, "kind", permanent instanceof PermanentToken ? "token" : "card",
                "controller", ids.of(permanent.getControllerId()),
                "loyalty", permanent.isPlaneswalker(game)
                        ? permanent.getCounters(game).getCount(CounterType.LOYALTY) : null,
                "tapped", permanent.isTapped(),
                "flipped", permanent.isFlipped(),
                "phased_out", !permanent.isPhasedIn(),
                "summoning_sick", !permanent.wasControlledFromStartOfControllerTurn(),
                "damage", permanent.getDamage(),
                "attached_to", ids.of(host(permanent, game)),
                "attacking", permanent.isAttacking(),
                "blocking", permanent.getBlocking() > 0,
                "blocked", attack != null && attack.getBlocked(),
                "attacks", attack == null ? null : ids.of(attack.getDefenderId()),
                "blocks", ids.index(blocked).keySet(),
                "transformed", isBackUp(permanent, game),
                "defense", permanent.isBattle(game) ? permanent.getCounters(game).getCount(CounterType.DEFENSE) : null,
                "protector", ids.of(permanent.getProtectorId()));
    }

    /** The back of a modal card is a permanent of its own in XMage, and is not marked as transformed. */
    static boolean isBackUp(Permanent permanent, Game game) {
        Card face = game.getCard(permanent.getId());
        Card whole = face == null ? null : face.getMainCard();
        return permanent.isTransformed() || whole instanceof ModalDoubleFacedCard
                && ((ModalDoubleFacedCard) whole).getRightHalfCard().getId().equals(permanent.getId());
    }

    private JsonObject withChoices(JsonObject state, StackObject object) {
        Ability ability = object.getStackAbility();
        List<? extends Ability> parts =
                object instanceof Spell ? ((Spell) object).getSpellAbilities() : Collections.singletonList(ability);
        List<String> targets = parts.stream().flatMap(part -> part.getAllSelectedTargets().stream())
                .filter(target -> !target.isNotTarget()).flatMap(target -> target.getTargets().stream())
                .map(ids::of).collect(Collectors.toList());
        if (!targets.contains(null)) {
            Json.put(state, "targets", targets);
        }
        return Json.put(state, "modes", ModeChoices.chosen(ability),
                "x", ability.getCostsTagMap() == null ? null : ability.getCostsTagMap().get("X"));
    }

    private static Map<String, Integer> counts(Counters counters) {
        Map<String, Integer> counts = new TreeMap<>();
        counters.values().stream().filter(counter -> counter.getCount() > 0)
                .forEach(counter -> counts.put(counter.getName(), counter.getCount()));
        return counts;
    }

    private void stackObject(StackObject object) {
        String controller = ids.of(object.getControllerId());
        if (!(object instanceof Spell)) {
            String id = ids.of(object.getId());
            objects.put(id, withChoices(Json.object("id", id, "zone", "stack", "kind", "ability", "owner", controller,
                    "controller", controller, "source", ids.of(object.getSourceId())), object));
        } else if (!objects.containsKey(ids.of(object.getId()))) {
            Spell spell = (Spell) object;
            int printed = spell.getStartingLoyalty();
            JsonObject state = Json.put(withChoices(describe(spell, "stack"), spell), "controller", controller,
                    "loyalty", printed < 0 ? null : printed);
            if (spell.isCopy()) {
                MageObject original = spell.getCopyFrom() != null ? spell.getCopyFrom() : spell.getCard().getCopyFrom();
                Json.put(state, "kind", "copy", "source", original == null ? null : ids.of(original.getId()));
            }
            if (spell.isFaceDown(game)) {
                // XMage keeps the card's own values on a face-down spell, and masks them only in its views.
                Arrays.asList("name", "supertypes", "keywords", "power", "toughness").forEach(state::remove);
            }
        }
    }

    /** Lists an object with its characteristics, and with the status of one that is not a permanent. */
    private JsonObject describe(Card card, String zone) {
        boolean hasPower = card.isCreature(game)
                || !(card instanceof Permanent) && card.hasSubtype(SubType.VEHICLE, game);
        UUID whole = ids.key(ids.of(card.getId()));
        JsonObject state = Json.object("id", ids.of(card.getId()), "zone", zone, "owner", ids.of(card.getOwnerId()),
                "name", table.spellings.getOrDefault(CardIndex.key(card.getName()), card.getName()),
                "supertypes", words(card.getSuperType(game)),
                "types", words(card.getCardType(game)),
                "subtypes", words(card.isAllCreatureTypes(game)
                        ? Iterables.concat(card.getSubtype(game), SubType.getCreatureTypes()) : card.getSubtype(game)),
                "colors", card.getColor(game).getColors().stream().map(ObjectColor::getDescription).toArray(),
                "keywords", Words.keywords(card.getAbilities(game)),
                "power", hasPower ? card.getPower().getValue() : null,
                "toughness", hasPower ? card.getToughness().getValue() : null,
                "face_down", card.isFaceDown(game),
                "counters", counts(card.getCounters(game)),
                "mana_value", card.getManaValue(),
                "commander", commanders.contains(whole),
                "casts", commanders.contains(whole) ? Commanders.casts(game, whole) : 0,
                "visible_to", table.sight.viewers(card, zone, question),
                "tapped", false, "flipped", false, "phased_out", false, "damage", 0, "attached_to", null,
                "attacking", false, "blocking", false, "blocked", false, "transformed", false,
                "attacks", null, "blocks", Collections.emptyList());
        // XMage words such a keyword without the value that was chosen for it.
        if (Json.texts(state, "keywords").stream().anyMatch(keyword -> keyword.contains("chosen"))) {
            state.remove("keywords");
        }
        // XMage words abilities in its own way, so their text is no evidence. That there are none is.
        if (card.isPermanent(game) && card.getAbilities(game).stream().allMatch(Words::isUnwritten)) {
            Json.put(state, "abilities", Collections.emptyList());
        }
        objects.put(ids.of(card.getId()), state);
        return state;
    }

    private static Set<String> words(Iterable<?> values) {
        Set<String> words = new LinkedHashSet<>();
        values.forEach(value -> words.add(value.toString()));
        return words;
    }

    /** A bestowed card goes on naming a host that has left the battlefield, and that no longer lists it. */
    private static UUID host(Permanent permanent, Game game) {
        UUID id = permanent.getAttachedTo();
        Card card = game.getPermanent(id) == null ? game.getCard(id) : null;
        return card == null || card.getAttachments().contains(permanent.getId()) ? id : null;
    }
}
