package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.GameConfig;
import com.wingedsheep.engine.core.GameInitializer;
import com.wingedsheep.engine.core.PlayerConfig;
import com.wingedsheep.engine.mechanics.sba.player.StartYourEnginesCheck;
import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.state.components.identity.CardComponent;
import com.wingedsheep.engine.state.components.player.MulliganStateComponent;
import com.wingedsheep.engine.state.components.player.PlayerTurnsTakenComponent;
import com.wingedsheep.sdk.core.AttackMode;
import com.wingedsheep.sdk.core.DayNight;
import com.wingedsheep.sdk.core.Format;
import com.wingedsheep.sdk.core.Step;
import com.wingedsheep.sdk.core.Zone;
import com.wingedsheep.sdk.model.Deck;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mtgconform.kit.Json;

/** Begins a game: a real one, or an empty one that is then moved to the position. */
final class Setup {
    private static final long SEED = 1;

    private final Game game;
    private final JsonObject position;
    private final List<JsonObject> players;
    private final List<JsonObject> cards;
    private final boolean real;

    Setup(Game game, JsonObject position) {
        this.game = game;
        this.position = position;
        players = Json.objects(position, "players");
        cards = Json.objects(position, "cards");
        real = "pregame".equals(Json.text(position, "step"));
    }

    void begin() {
        if (Json.has(position, "decks")) {
            throw game.session.unsupported("Argentum checks decks in its server, and not in its rules engine");
        }
        if (Json.has(position, "previous_game")) {
            throw game.session.unsupported("Argentum's rules engine knows nothing of an earlier game");
        }
        for (JsonObject player : players) {
            if (Json.has(player, "range")) {
                throw game.session.unsupported("Argentum has no range of influence");
            }
            game.players.add(Json.text(player, "id"));
            game.ids.add(Json.text(player, "id"), Json.text(player, "id"));
        }
        game.scriptsCoins = Json.texts(position, "scripted").contains("coin");
        game.state = new GameInitializer(game.registry, null).initializeGame(config()).getState();
        if (real) {
            matchDecks();
        } else {
            moveToPosition();
        }
    }

    private GameConfig config() {
        game.variant = Objects.requireNonNullElse(Json.text(position, "variant"), "free-for-all");
        Format format = switch (game.variant) {
            case "free-for-all" -> Format.Standard.INSTANCE;
            case "two-headed-giant" -> new Format.TwoHeadedGiant();
            case "team-vs-team" -> new Format.TeamVsTeam();
            default -> throw game.session.unsupported("Argentum has no " + game.variant + " variant");
        };
        List<List<Integer>> teams = Json.rows(position, "teams").stream()
                .map(team -> team.stream().map(game.players::indexOf).toList()).toList();
        Integer first = Json.has(position, "turn") ? game.players.indexOf(Json.text(position, "turn")) : null;
        GameConfig config = new GameConfig(game.players.stream().map(this::seat).toList(), 0, true, false, 0, first,
                format, AttackMode.MULTIPLE, teams.isEmpty() ? null : teams, SEED);
        return real ? Kotlin.copy(config, "startingHandSize", 7, "skipMulligans", false) : config;
    }

    private PlayerConfig seat(String player) {
        List<String> deck = real ? owned(player, "library").stream().map(this::name).toList() : List.of();
        List<JsonObject> sideboard = real
                ? owned(player, "sideboard").stream().map(card -> Json.object("name", name(card))).toList() : List.of();
        // Argentum offers players by name, so each is named by its id.
        return Kotlin.construct(PlayerConfig.class, player,
                Kotlin.make(Deck.class, "cards", deck, "sideboard", sideboard), 20, player, null);
    }

    private List<JsonObject> owned(String player, String zone) {
        return cards.stream()
                .filter(card -> player.equals(Json.text(card, "owner")) && zone.equals(Json.text(card, "zone"))).toList();
    }

    private String name(JsonObject card) {
        return game.definitions.get(Json.text(card, "name")).getName();
    }

    private void matchDecks() {
        if (cards.stream().anyMatch(card -> !List.of("library", "sideboard").contains(Json.text(card, "zone")))) {
            throw game.session.unsupported("Argentum begins a game with only decks and sideboards");
        }
        for (String player : game.players) {
            match(owned(player, "sideboard"), zone(player, Zone.SIDEBOARD));
            List<Object> deck = new ArrayList<>(zone(player, Zone.HAND));
            int drawn = deck.size();
            deck.addAll(zone(player, Zone.LIBRARY));
            match(owned(player, "library"), deck);
            if (!Json.has(position, "shuffle") || Json.flag(position, "shuffle")) {
                game.shuffled.add(player);
                continue;
            }
            // Argentum always shuffles. The deck is put back in order, with as many cards drawn as it drew.
            deck.sort((one, other) -> game.ids.oldestFirst().compare(game.id(one.toString()), game.id(other.toString())));
            Map<ZoneKey, List<?>> zones = new LinkedHashMap<>(game.state.getZones());
            zones.put(Placement.zoneKey(player, Zone.HAND), List.copyOf(deck.subList(0, drawn)));
            zones.put(Placement.zoneKey(player, Zone.LIBRARY), List.copyOf(deck.subList(drawn, deck.size())));
            game.state = Kotlin.copy(game.state, "zones", zones);
        }
    }

    private List<?> zone(String player, Zone zone) {
        return game.state.getZone(Placement.zoneKey(player, zone));
    }

    private void match(List<JsonObject> wanted, List<?> made) {
        game.ids.match(wanted, Kotlin.keys(made),
                (card, key) -> game.part(key, CardComponent.class).getName().equals(name(card)));
    }

    private void moveToPosition() {
        Step step = Words.step(Json.text(position, "step"));
        String active = Json.text(position, "turn");
        game.state = Kotlin.copy(game.state, "activePlayerId", active, "priorityPlayerId", active);
        Placement placement = new Placement(game);
        cards.forEach(card -> game.ids.add(Json.text(card, "id"), "given " + Json.text(card, "id")));
        cards.forEach(placement::place);
        cards.forEach(placement::attach);
        for (JsonObject setup : players) {
            String player = Json.text(setup, "id");
            placement.add(player, new PlayerTurnsTakenComponent(player.equals(active) ? 2 : 1));
            placement.add(player, Kotlin.make(MulliganStateComponent.class, "hasKept", true, "leylinePhaseStarted", true));
            if (Json.has(setup, "life")) {
                game.state = Kotlin.call(game.state, "withLifeTotal", player, Json.number(setup, "life"));
            }
            Map<String, Integer> counters = Json.amounts(setup, "counters");
            counters.put("poison", Objects.requireNonNullElse(Json.number(setup, "poison"), 0));
            placement.count(player, counters);
        }
        String daytime = Json.text(position, "daytime");
        game.state = Kotlin.copy(game.state, "step", step, "phase", step.getPhase(), "turnNumber", players.size() + 1,
                "dayNight", daytime == null ? null : DayNight.valueOf(Words.upper(daytime)));
        // Argentum would give a player speed only after something has resolved, and a real game has done so by now.
        game.state = new StartYourEnginesCheck().check(game.state).getState();
    }
}
