package mtgconform.xmage;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import mage.game.Game;
import mage.game.permanent.Permanent;
import mage.players.Player;
import mtgconform.kit.Json;
import mtgconform.kit.Session;
import mtgconform.kit.Unwind;

/** One playing of a game: who sits at it, and the waiting for whoever must act or answer. */
final class Table {
    final Session session;
    final CardIndex cards;
    final Ids ids = new Ids();
    /** In turn order. */
    final List<RemotePlayer> players = new ArrayList<>();
    final Map<UUID, Boolean> deckLegal = new HashMap<>();
    /** The protocol's spelling of each card name, by {@link CardIndex#key}. */
    final Map<String, String> spellings = new HashMap<>();
    final Set<UUID> shuffled = new HashSet<>();
    /** Who was still in the game when it last waited. */
    final Set<UUID> lastPlaying = new HashSet<>();
    final Sight sight = new Sight(this);
    final Actions actions = new Actions(this);
    final Payments payments = new Payments(this);
    final Picks picks = new Picks(this);
    final Orders orders = new Orders(this);
    final Dialogs dialogs = new Dialogs(this);
    final Offers offers = new Offers(this);
    final Chances chances = new Chances(this);
    final Fights fights = new Fights(this);
    final ModeChoices modes = new ModeChoices(this);

    Game game;
    /** Counts the turns that begin. XMage's own number moves on between turns, and goes back in a restart. */
    int turn;
    /** Takes the place of priority until the position is reached, and says whether it did anything. */
    BooleanSupplier prelude;
    /** Whether opening hands are being settled. A restarted game still has its old step then. */
    boolean mulligans;
    /** The player who is searching a library, if any. */
    Player searcher;

    Table(Session session, CardIndex cards) {
        this.session = session;
        this.cards = cards;
    }

    RemotePlayer player(String id) {
        return players.stream().filter(player -> ids.of(player.getId()).equals(id)).findFirst()
                .orElseThrow(() -> session.fail("the game has no player " + id));
    }

    /** Null if that object is not on the battlefield. */
    Permanent permanent(String id) {
        return game.getBattlefield().getAllPermanents().stream()
                .filter(permanent -> id.equals(ids.of(permanent.getId()))).findFirst().orElse(null);
    }

    /** The action that the player takes with priority; null if someone conceded instead. */
    JsonObject priority(RemotePlayer player) {
        mulligans = false;
        sight.forget();
        payments.forgetAnswer();
        JsonObject pending = pending("priority", player, player);
        while (true) {
            JsonObject input = await(pending, null);
            if (!input.has("action")) {
                throw session.fail("an answer came while no question was open");
            }
            if (conceded(input)) {
                return null;
            }
            if (isTheirs(input, pending)) {
                return input.getAsJsonObject("action");
            }
        }
    }

    /** The answer; null if the player has left. A `play` question may get an action instead. */
    JsonObject ask(Question question) {
        JsonObject answer = null;
        while (answer == null && question.asked.canRespond()) {
            answer = askOnce(question);
        }
        return answer;
    }

    /** As {@link #ask}, but also null if something else happened, which may have changed the options. */
    JsonObject askOnce(Question question) {
        RemotePlayer asked = question.asked;
        // In a search that another player controls, XMage goes straight to that player.
        boolean forSearcher = searcher != null && searcher.getTurnControlledBy().equals(asked.getId());
        JsonObject pending = pending("question", forSearcher ? searcher : asked, asked);
        question.fields.entrySet().forEach(field -> pending.add(field.getKey(), field.getValue()));
        while (true) {
            JsonObject input = await(pending, question);
            if (conceded(input)) {
                return null;
            }
            if (!isTheirs(input, pending)) {
                continue;
            }
            JsonObject body = input.getAsJsonObject(input.has("action") ? "action" : "choice");
            String kind = Json.text(body, "kind");
            if (input.has("choice") && !kind.equals(question.answerKind())) {
                throw session.fail("a question of the kind " + question.kind + " was answered with " + kind);
            }
            boolean plays = Arrays.asList("cast", "play").contains(kind);
            if (input.has("choice") || plays && "play".equals(question.kind)) {
                actions.withdrawOffers();
                payments.answered(asked, input);
                return body;
            }
            if (plays && question.invitesPlay) {
                actions.announce(asked, body);
                return Json.object("yes", true);
            }
            if (actions.takeDuring(question, body)) {
                return null;
            }
        }
    }

    /** Ends only by {@link Unwind}. */
    void gameOver() {
        JsonObject pending = pending("game_over", null, null);
        while (true) {
            await(pending, null);
            session.decline("the game is over");
        }
    }

    private JsonObject await(JsonObject pending, Question question) {
        if (!game.hasEnded()) {
            lastPlaying.clear();
            players.stream().filter(Player::isInGame).forEach(player -> lastPlaying.add(player.getId()));
        }
        return session.await(pending, () -> new Observer(this, question).state(pending));
    }

    private boolean conceded(JsonObject input) {
        if (!input.has("action") || !"concede".equals(Json.text(input.getAsJsonObject("action"), "kind"))) {
            return false;
        }
        // XMage's server takes a concession only from the player's own seat, even in a controlled turn.
        Player player = player(Json.text(input, "by"));
        if (player != player(Json.text(input, "decided_by")) || !player.isInGame()) {
            throw session.refuseAction("only a player who is in the game can concede it, and only for themselves");
        }
        game.concede(player.getId());
        return true;
    }

    private boolean isTheirs(JsonObject input, JsonObject pending) {
        if (!Json.texts(pending, "players").contains(Json.text(input, "by"))) {
            session.decline("XMage is waiting for another player");
            return false;
        }
        if (!Json.texts(pending, "deciders").contains(Json.text(input, "decided_by"))) {
            session.decline("XMage takes this decision from another player");
            return false;
        }
        return true;
    }

    private JsonObject pending(String type, Player player, Player asked) {
        ids.notice(game);
        boolean pregame = mulligans || game.getTurnStepType() == null;
        UUID active = pregame ? game.getStartingPlayerId() : game.getActivePlayerId();
        JsonObject pending = Json.object("type", type,
                "turn", pregame ? 0 : turn,
                "active", active == null ? Collections.emptyList() : Collections.singletonList(ids.of(active)),
                "step", pregame ? "pregame" : Words.step(game.getTurnStepType()),
                "stack", game.getStack().stream().map(object -> ids.of(object.getId())).toArray());
        if (player != null) {
            Json.put(pending, "players", Collections.singletonList(ids.of(player.getId())),
                    "deciders", Collections.singletonList(ids.of(asked.getTurnControlledBy())));
        }
        return pending;
    }
}
