package mtgconform.argentum;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Function;
import mtgconform.kit.Json;

/** Finds what the game waits for, and takes the players' inputs. */
final class Table {
    final Game game;
    private final Mulligans mulligans;
    private final Decisions decisions;

    Table(Game game) {
        this.game = game;
        mulligans = new Mulligans(this);
        decisions = new Decisions(this);
    }

    /** Thrown past a question that a concession or a mana ability may have changed, so that it is asked anew. */
    private static final class Overtaken extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    void playOn() {
        try {
            if (game.state.getGameOver()) {
                await(moment("game_over"));
                game.session.decline("the game is over");
            } else if (game.state.getPendingDecision() != null) {
                decisions.decide();
            } else if (!mulligans.ask() && !new Combat(this).declare(decisions)) {
                offerPriority();
            }
        } catch (Overtaken expected) {
            // The next call looks again.
        }
    }

    private void offerPriority() {
        String player = Kotlin.get(game.state, "priorityPlayerId");
        if (player == null) {
            throw game.session.fail("Argentum waits for nothing, and nobody has priority");
        }
        JsonObject input = next(waitingFor("priority", player));
        if (input.has("action")) {
            new Actions(this, decisions, Json.text(input, "by"), input.getAsJsonObject("action")).take();
        } else {
            game.session.decline("no question is open");
        }
    }

    /** Asks, and returns the `choice`. */
    JsonObject ask(String player, String kind, Object... fields) {
        return ask(player, Json.put(Json.object("kind", kind), fields));
    }

    /** For the kind `play`, the result may be an `action`. */
    JsonObject ask(String player, JsonObject fields) {
        JsonObject question = waitingFor("question", player);
        fields.entrySet().forEach(field -> question.add(field.getKey(), field.getValue()));
        while (true) {
            JsonObject input = next(question);
            JsonObject action = input.getAsJsonObject("action");
            if (action != null && "tap_for_mana".equals(Json.text(action, "kind"))) {
                if (game.state.getPendingDecision() == null) {
                    throw game.session.unsupported("Argentum takes no mana ability in the middle of an action");
                }
                new Actions(this, decisions, Json.text(input, "by"), action).take();
                throw new Overtaken();
            } else if (!player.equals(Json.text(input, "by"))) {
                game.session.decline("Argentum is asking another player");
            } else if (action == null) {
                return input.getAsJsonObject("choice");
            } else if ("play".equals(Json.text(question, "kind")) && action.has("card")) {
                return action;
            } else if ("cast".equals(Json.text(action, "kind")) && Json.objects(question, "options").stream()
                    .anyMatch(option -> Json.text(option, "id").equals(Json.text(action, "card")))) {
                throw game.session.unsupported("the adapter has no translation for Argentum's pick of a card to cast");
            } else {
                game.session.decline("Argentum offers no action while a question is open");
            }
        }
    }

    /** Asks for some of these objects or players, and returns their keys. */
    List<String> pick(String player, String source, String prompt, List<String> keys, int least, int most) {
        return picked(ask(player, "pick", "source", game.id(source), "prompt", prompt, "options", options(keys),
                "min", Math.min(least, keys.size()), "max", Math.min(most, keys.size())));
    }

    List<String> picked(JsonObject choice) {
        return game.keys(Json.texts(choice, "ids"));
    }

    List<JsonObject> options(List<String> keys) {
        return options(keys, game::id);
    }

    static <T> List<JsonObject> options(List<T> items, Function<T, String> id) {
        return items.stream().map(item -> Json.object("id", id.apply(item))).toList();
    }

    /** The next input that is its sender's to decide, concessions aside. An action of Argentum's names no sender. */
    private JsonObject next(JsonObject pending) {
        while (true) {
            JsonObject input = await(pending);
            String player = Json.text(input, "by");
            boolean concedes = input.has("action") && "concede".equals(Json.text(input.getAsJsonObject("action"), "kind"));
            if (!Json.text(input, "decided_by").equals(concedes ? player : game.decider(player))) {
                game.session.decline("that is another player's to decide");
            } else if (concedes) {
                act(Game.action("Concede", player));
                throw new Overtaken();
            } else {
                return input;
            }
        }
    }

    /** Carries out the latest action, or refuses it for Argentum's reason. */
    void act(JsonObject action) {
        String reason = submit(action);
        if (reason != null) {
            throw game.session.refuseAction(reason);
        }
    }

    /** Likewise for the latest answer. */
    void answer(JsonObject action) {
        String reason = submit(action);
        if (reason != null) {
            throw refuse(reason);
        }
    }

    private String submit(JsonObject action) {
        if (game.scriptsCoins) {
            new Coins(this, action).script();
        }
        return game.submit(action);
    }

    /** Refuses the latest input, whichever kind it was. */
    Error refuse(String reason) {
        return game.session.latest().has("action") ? game.session.refuseAction(reason) : game.session.refuseAnswer(reason);
    }

    private JsonObject await(JsonObject pending) {
        return game.session.await(pending, () -> new Observer(game).state(pending));
    }

    private JsonObject waitingFor(String type, String player) {
        return Json.put(moment(type), "players", List.of(player), "deciders", List.of(game.decider(player)));
    }

    private JsonObject moment(String type) {
        String active = Kotlin.get(game.state, "activePlayerId");
        List<String> team = game.state.getFormat().getSharesTeamTurns()
                ? Kotlin.keys(Kotlin.call(game.state, "teamOf", active)) : List.of(active);
        return Json.object("type", type, "turn", game.state.getTurnNumber(), "active", team,
                "step", mulligans.isPregame() ? "pregame" : Words.step(game.state.getStep()), "stack", game.ids(game.stack()));
    }
}
