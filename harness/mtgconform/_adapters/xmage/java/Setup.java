package mtgconform.xmage;

import com.google.common.collect.Lists;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import mage.constants.MatchBufferTime;
import mage.constants.MatchTimeLimit;
import mage.constants.MultiplayerAttackOption;
import mage.constants.PhaseStep;
import mage.constants.Planes;
import mage.constants.RangeOfInfluence;
import mage.game.Game;
import mage.game.GameException;
import mage.game.GameOptions;
import mage.game.events.TableEvent;
import mage.game.match.Match;
import mage.game.match.MatchOptions;
import mage.game.mulligan.MulliganType;
import mage.game.turn.TurnMod;
import mage.util.RandomUtil;
import mtgconform.kit.Json;
import mtgconform.kit.Unwind;

/** Opens an XMage match for a position, and plays it to the end. */
final class Setup {
    private static final long SEED = 1;

    private final Table table;
    private final JsonObject position;
    private final List<JsonObject> facts;
    private final boolean pregame;

    Setup(Table table, JsonObject start) {
        this.table = table;
        position = start.getAsJsonObject("position");
        facts = Json.objects(start, "facts");
        pregame = "pregame".equals(Json.text(position, "step"));
    }

    /** Ends only by {@link Unwind}. */
    void play() {
        checkSupport();
        RandomUtil.setSeed(SEED);
        table.chances.scripted.addAll(Json.texts(position, "scripted"));
        facts.forEach(card -> table.spellings.put(CardIndex.key(Json.text(card, "name")), Json.text(card, "name")));
        for (JsonObject player : Json.objects(position, "players")) {
            RemotePlayer seated = new RemotePlayer(table, Json.text(player, "name"), range(player));
            table.players.add(seated);
            table.ids.add(Json.text(player, "id"), seated.getId());
        }
        Placement placement = new Placement(table, position);
        Match match = openMatch(placement);
        UUID chooser = Json.has(position, "previous_game") ? playPreviousGame(match) : null;
        Game game = nextGame(match);
        if (!Json.has(position, "previous_game")) {
            game.setStartingPlayerId(table.ids.key(Json.text(position, "turn")));
        }
        if (pregame) {
            game.getOptions().skipInitShuffling = Json.has(position, "shuffle") && !Json.flag(position, "shuffle");
        } else {
            runUpTo(Words.step(Json.text(position, "step")), game, placement);
        }
        game.start(chooser);
        table.gameOver();
    }

    private void checkSupport() {
        String variant = Json.text(position, "variant");
        if ("planechase".equals(variant)) {
            throw table.session.unsupported(Json.objects(position, "cards").stream()
                    .filter(card -> "command".equals(Json.text(card, "zone"))).map(card -> Json.text(card, "name"))
                    .filter(name -> Planes.fromFullName("Plane - " + name) == null).findFirst()
                    .map(name -> "XMage has no plane named " + name)
                    .orElse("the XMage adapter can't set up Planechase"));
        }
        if (variant != null && !"free-for-all".equals(variant) && !"commander".equals(variant)) {
            throw table.session.unsupported("XMage has no " + variant + " variant");
        }
        if (Json.has(position, "previous_game") && Json.has(position.getAsJsonObject("previous_game"), "loser")
                && Json.objects(position, "players").size() > 2) {
            // Everyone but the winner has lost, and XMage's match takes one of them by seat.
            throw table.session.unsupported("XMage has no single loser of a game of more than two players");
        }
        for (JsonObject card : facts) {
            String name = Json.text(card, "name");
            if (Json.texts(position, "scripted").contains("random") && Json.has(card, "text")
                    && Json.text(card, "text").replaceAll("(?i)discards? \\w+ cards? at random", "").contains("at random")) {
                throw table.session.unsupported("XMage lets no random pick but a discard be scripted");
            }
            if (Json.flag(card, "invented") || !table.cards.has(name)) {
                throw table.session.unsupported(
                        "XMage has no card named " + name + (Json.flag(card, "invented") ? " (an invented card)" : ""));
            }
        }
        if (facts.stream().anyMatch(card -> Json.has(card, "text") && Json.text(card, "text").contains("card name"))) {
            facts.forEach(card -> table.cards.makeNameable(Json.text(card, "name")));
            facts.stream().filter(card -> Json.has(card, "text")) // "from among" these names
                    .flatMap(card -> Arrays.stream(Json.text(card, "text").split("from among |, (and )?|\\.")))
                    .forEach(table.cards::makeNameable);
            // XMage throws if no name fits, so there must be one of every sort that it asks for.
            Arrays.asList("Memnite", "Shock", "Wasteland").forEach(table.cards::makeNameable);
        }
    }

    private RangeOfInfluence range(JsonObject player) {
        Integer seats = Json.number(player, "range");
        if (seats == null) {
            return RangeOfInfluence.ALL;
        }
        return Arrays.stream(RangeOfInfluence.values())
                .filter(range -> range != RangeOfInfluence.ALL && range.getRange() == seats).findFirst()
                .orElseThrow(() -> table.session.unsupported("XMage has no range of influence of " + seats));
    }

    /** The table's options are those that a host would pick to play by the Comprehensive Rules. */
    private Match openMatch(Placement placement) {
        boolean multiplayer = table.players.size() > 2;
        MatchOptions options = new MatchOptions("mtgconform", "", multiplayer);
        options.setAttackOption(MultiplayerAttackOption.MULTIPLE);
        // XMage skips the players' own ranges if the game's is unlimited.
        options.setRange(table.players.stream().map(RemotePlayer::getRange)
                .filter(range -> range != RangeOfInfluence.ALL).findFirst().orElse(RangeOfInfluence.ALL));
        options.setMullgianType(MulliganType.LONDON);
        options.setFreeMulligans(multiplayer ? 1 : 0);
        options.setWinsNeeded(2);
        options.setMatchTimeLimit(MatchTimeLimit.NONE);
        options.setMatchBufferTime(MatchBufferTime.NONE);
        options.setDeckType("");
        Match match = Matches.seated(options, "commander".equals(Json.text(position, "variant")), multiplayer);
        // Turns go round in the opposite order to that in which players are added.
        for (RemotePlayer player : Lists.reverse(table.players)) {
            match.addPlayer(player, pregame ? placement.deck(player) : Decks.empty());
        }
        return match;
    }

    private Game nextGame(Match match) {
        try {
            match.startGame();
        } catch (GameException error) {
            throw table.session.crash(error);
        }
        Game game = match.getGame();
        game.setGameOptions(new GameOptions());
        game.getOptions().rollbackTurnsAllowed = false;
        // XMage would undo the step that threw and play on, hiding the crash.
        game.addTableEventListener(event -> {
            if (event.getEventType() == TableEvent.EventType.ERROR) {
                throw table.session.crash(event.getException());
            }
        });
        table.game = game;
        return game;
    }

    /** Plays the previous game out as described, and returns whom XMage then lets choose who starts. */
    private UUID playPreviousGame(Match match) {
        JsonObject previous = position.getAsJsonObject("previous_game");
        UUID chooser = table.ids.key(Json.text(previous, "chooser"));
        Game game = nextGame(match);
        game.setStartingPlayerId(chooser);
        game.getOptions().testMode = true; // no hands, so no mulligans
        table.prelude = () -> {
            if (Json.has(previous, "loser")) {
                game.concede(table.ids.key(Json.text(previous, "loser")));
            } else {
                game.setDraw(chooser);
            }
            game.end();
            return false;
        };
        game.start(chooser);
        table.prelude = null;
        table.shuffled.clear();
        return match.getChooser();
    }

    /** Has everyone pass in an empty game until the step, and then lays out the cards. */
    private void runUpTo(PhaseStep step, Game game, Placement placement) {
        GameOptions options = game.getOptions();
        options.testMode = true;
        options.skipInitShuffling = true;
        game.getState().setTurnNum(2);
        game.getState().getTurnMods().add(new TurnMod(game.getStartingPlayerId()).withSkipStep(PhaseStep.DRAW));
        table.prelude = () -> {
            if (game.getTurnNum() != 2) {
                throw table.session.unsupported("XMage can't start at the step " + Json.text(position, "step"));
            }
            if (game.getTurnStepType() != step) {
                return false;
            }
            table.prelude = null;
            game.getState().getTurnMods().clear();
            options.testMode = false; // a card may restart the game
            options.skipInitShuffling = false;
            placement.layOut();
            return true;
        };
    }
}
