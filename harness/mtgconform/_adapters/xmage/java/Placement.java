package mtgconform.xmage;

import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import mage.abilities.Ability;
import mage.cards.Card;
import mage.cards.ModalDoubleFacedCard;
import mage.cards.decks.Deck;
import mage.constants.PhaseStep;
import mage.constants.Zone;
import mage.counters.Counter;
import mage.counters.CounterType;
import mage.counters.Counters;
import mage.game.Game;
import mage.game.GameState;
import mage.game.command.Commander;
import mage.game.events.GameEvent;
import mage.game.permanent.Permanent;
import mage.game.permanent.PermanentCard;
import mage.game.permanent.PermanentImpl;
import mage.game.permanent.PermanentToken;
import mage.game.permanent.token.Token;
import mage.players.Player;
import mage.players.PlayerImpl;
import mage.util.CardUtil;
import mage.util.functions.CopyTokenFunction;
import mage.watchers.Watchers;
import mtgconform.kit.Json;

/** Puts a position's cards where it says. Nothing "enters", so nothing is replaced and nothing triggers. */
final class Placement {
    private final Table table;
    private final JsonObject position;
    private final Map<JsonObject, Card> cards = new LinkedHashMap<>();

    Placement(Table table, JsonObject position) {
        this.table = table;
        this.position = position;
        for (JsonObject setup : Json.objects(position, "cards")) {
            // XMage takes the sideboard of a Commander deck for its commanders.
            if ("commander".equals(Json.text(position, "variant")) && "sideboard".equals(Json.text(setup, "zone"))) {
                throw table.session.unsupported("XMage has no sideboard in Commander");
            }
            if (Json.flag(setup, "token")) {
                cards.put(setup, null); // made once there is a game
                continue;
            }
            Card card = table.cards.create(Json.text(setup, "name"));
            table.ids.add(Json.text(setup, "id"), card);
            cards.put(setup, card);
        }
    }

    /** A player's deck for a real game, checked if the position asks for that. */
    Deck deck(Player player) {
        Deck deck = Decks.empty();
        cards.forEach((setup, card) -> {
            if (player(setup, "owner") == player) {
                String zone = Json.text(setup, "zone");
                boolean isDealt = "library".equals(zone) && !Json.flag(setup, "commander");
                (isDealt ? deck.getCards() : deck.getSideboard()).add(card);
            }
        });
        JsonObject setup = Json.objects(position, "players").get(table.players.indexOf(player));
        Deck pool = Json.has(setup, "pool") ? buildFromPool(deck, Json.amounts(setup, "pool")) : null;
        if (Json.has(position, "decks")) {
            String rules = Json.text(position, "decks");
            table.deckLegal.put(player.getId(), "limited".equals(rules) ? Decks.legalInLimited(deck, pool)
                    : "commander".equals(rules) ? Decks.legalInCommander(deck) : Decks.legalInConstructed(deck));
        }
        return deck;
    }

    /** As in XMage's deck editor, the pool starts in the sideboard and the deck is taken out of it. */
    private Deck buildFromPool(Deck deck, Map<String, Integer> opened) {
        Deck pool = Decks.empty();
        opened.forEach((name, copies) -> {
            long used = Stream.concat(deck.getCards().stream(), deck.getSideboard().stream())
                    .filter(card -> CardIndex.key(card.getName()).equals(CardIndex.key(name))).count();
            for (int copy = 0; copy < copies; copy++) {
                Card card = table.cards.create(name);
                pool.getSideboard().add(card);
                if (copy >= used) {
                    deck.getSideboard().add(card);
                    table.ids.add(table.ids.makeUp("pool-"), card);
                }
            }
        });
        return pool;
    }

    /** Fills the zones of a game that is under way. */
    void layOut() {
        Game game = table.game;
        if (Json.has(position, "daytime")) {
            game.setDaytime("day".equals(Json.text(position, "daytime")));
        }
        if (Json.has(position, "monarch")) {
            game.setMonarchId(null, player(position, "monarch").getId());
        }
        cards.forEach(this::place);
        Json.objects(position, "players").forEach(this::seat);
        applyEffects();
        for (JsonObject setup : cards.keySet()) {
            if ("battlefield".equals(Json.text(setup, "zone")) && !Json.flag(setup, "summoning_sick")) {
                PermanentImpl permanent = (PermanentImpl) table.permanent(Json.text(setup, "id"));
                permanent.removeSummoningSickness();
                Hidden.write(PermanentImpl.class, "turnsOnBattlefield", permanent, 1);
                Histories.settleEcho(game, permanent);
            }
        }
        applyEffects();
        game.getState().handleSimultaneousEvent(game);
        game.getState().clearTriggeredAbilities();
        game.getState().resetWatchers();
        recallFirstMainPhase();
    }

    /** XMage tells the second main phase by counting, with a watcher that only came with its card. */
    private void recallFirstMainPhase() {
        Game game = table.game;
        if (!game.getTurnStepType().isBefore(PhaseStep.PRECOMBAT_MAIN)) {
            UUID active = game.getActivePlayerId();
            ((Watchers) Hidden.read(GameState.class, "watchers", game.getState())).watch(
                    new GameEvent(GameEvent.EventType.PRECOMBAT_MAIN_PHASE_PRE, null, null, active), game);
        }
    }

    private void seat(JsonObject setup) {
        Player player = player(setup, "id");
        if (Json.has(setup, "life")) {
            player.initLife(Json.number(setup, "life"));
        }
        Map<String, Integer> amounts = Json.amounts(setup, "counters");
        amounts.put("poison", Json.has(setup, "poison") ? Json.number(setup, "poison") : 0);
        addCounters((Counters) Hidden.read(PlayerImpl.class, "counters", player), amounts);
        Json.amounts(setup, "commander_damage").forEach((commander, damage) ->
                Commanders.damage(table.game, table.ids.key(commander)).put(player.getId(), damage));
    }

    private static void addCounters(Counters counters, Map<String, Integer> amounts) {
        amounts.forEach((kind, amount) -> {
            CounterType type = CounterType.findByName(kind);
            if (amount > 0) {
                counters.addCounter(type == null ? new Counter(kind, amount) : type.createInstance(amount));
            }
        });
    }

    private void place(JsonObject setup, Card card) {
        if (card == null) {
            placeToken(setup);
            return;
        }
        Game game = table.game;
        Player owner = player(setup, "owner");
        String zone = Json.text(setup, "zone");
        game.loadCards(Collections.singleton(card), owner.getId());
        Deck deck = owner.getMatchPlayer().getDeck();
        // A restarted game looks for commanders in the deck's sideboard.
        ("sideboard".equals(zone) || Json.flag(setup, "commander") ? deck.getSideboard() : deck.getCards()).add(card);
        if (Json.flag(setup, "commander")) {
            Commanders.appoint(game, card, owner, Json.has(setup, "casts") ? Json.number(setup, "casts") : 0);
            if ("command".equals(zone)) {
                card.setZone(Zone.COMMAND, game);
                game.addCommander(new Commander(card));
                return;
            }
        }
        switch (zone) {
            case "battlefield":
                placePermanent(setup, card);
                break;
            case "library":
                owner.getLibrary().putOnBottom(card, game);
                break;
            case "hand":
                card.setZone(Zone.HAND, game);
                owner.getHand().add(card);
                break;
            case "graveyard":
                card.setZone(Zone.GRAVEYARD, game);
                owner.getGraveyard().add(card);
                break;
            case "exile":
                card.setZone(Zone.EXILED, game);
                game.getExile().add(card);
                addCounters(card.getCounters(game), Json.amounts(setup, "counters"));
                break;
            case "sideboard":
                owner.getSideboard().add(card);
                break;
            default:
                throw table.session.unsupported("ante".equals(zone) ? "XMage has no ante zone"
                        : "the XMage adapter can't start with a card in the " + zone + " zone");
        }
        if (Json.flag(setup, "commander")) { // its owner has already chosen to leave it there (903.9a)
            Commanders.leave(game, card);
        }
    }

    private UUID controller(JsonObject setup) {
        return player(setup, Json.has(setup, "controller") ? "controller" : "owner").getId();
    }

    private void placeToken(JsonObject setup) {
        Game game = table.game;
        Token token;
        if (Json.has(setup, "facts")) {
            token = Tokens.describedBy(setup.getAsJsonObject("facts"), table.session);
        } else {
            Card copied = table.cards.create(Json.text(setup, "name"));
            token = CopyTokenFunction.createTokenCopy(CardUtil.getDefaultCardSideForBattlefield(game, copied), game);
        }
        PermanentToken permanent = new PermanentToken(token, player(setup, "owner").getId(), game);
        permanent.setOriginalControllerId(controller(setup));
        permanent.setControllerId(controller(setup));
        table.ids.add(Json.text(setup, "id"), permanent.getId());
        game.getState().addCard(permanent);
        permanent.setZone(Zone.BATTLEFIELD, game);
        arrange(setup, permanent);
    }

    private void placePermanent(JsonObject setup, Card card) {
        Game game = table.game;
        Card face = Json.flag(setup, "transformed") && card instanceof ModalDoubleFacedCard
                ? ((ModalDoubleFacedCard) card).getRightHalfCard()
                : CardUtil.getDefaultCardSideForBattlefield(game, card);
        face.setZone(Zone.BATTLEFIELD, game);
        arrange(setup, new PermanentCard(face, controller(setup), game));
    }

    private void arrange(JsonObject setup, PermanentImpl permanent) {
        Game game = table.game;
        game.getContinuousEffects().setController(permanent.getId(), controller(setup));
        game.addPermanent(permanent, 0);
        if (Json.has(setup, "chosen")) {
            Histories.choose(table, permanent, setup.getAsJsonObject("chosen"));
        }
        if (Json.flag(setup, "transformed") && !Observer.isBackUp(permanent, game)) {
            Histories.turnBackUp(game, permanent);
        }
        if (Json.flag(setup, "face_down")) {
            Histories.turnFaceDown(game, permanent);
        }
        if (Json.has(setup, "protector")) {
            permanent.setProtectorId(player(setup, "protector").getId());
        }
        permanent.setTapped(Json.flag(setup, "tapped"));
        if (Json.has(setup, "damage")) {
            Hidden.write(PermanentImpl.class, "damage", permanent, Json.number(setup, "damage"));
        }
        addCounters(permanent.getCounters(game), Json.amounts(setup, "counters"));
        applyEffects(); // gives its effects their timestamps
        cards.keySet().forEach(this::attachIfReady);
    }

    /** Attaching gives a new timestamp, so it is done as soon as both are there. */
    private void attachIfReady(JsonObject setup) {
        Permanent attachment = table.permanent(Json.text(setup, "id"));
        if (!Json.has(setup, "attached_to") || attachment == null || attachment.getAttachedTo() != null) {
            return;
        }
        UUID host = table.ids.key(Json.text(setup, "attached_to"));
        Ability source = attachment.getSpellAbility();
        if (table.game.getPlayer(host) != null) {
            table.game.getPlayer(host).addAttachment(attachment.getId(), source, table.game);
        } else if (table.permanent(Json.text(setup, "attached_to")) != null) {
            table.permanent(Json.text(setup, "attached_to")).addAttachment(attachment.getId(), source, table.game);
        }
    }

    /** What XMage wants called instead would also fire state triggers in a position that is half laid out. */
    @SuppressWarnings("deprecation")
    private void applyEffects() {
        table.game.applyEffects();
    }

    private Player player(JsonObject setup, String key) {
        return table.player(Json.text(setup, key));
    }
}
