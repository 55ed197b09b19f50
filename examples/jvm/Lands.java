package example;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import mtgconform.kit.Announcement;
import mtgconform.kit.Engine;
import mtgconform.kit.IdMap;
import mtgconform.kit.Json;
import mtgconform.kit.Server;
import mtgconform.kit.Session;

/** An adapter on the JVM kit. {@link Game} stands in for your engine: two players, who can play a land. */
public final class Lands implements Engine {
    public static void main(String[] arguments) {
        Server.serve(Lands::new);
    }

    @Override
    public String name() {
        return "Lands";
    }

    @Override
    public String packageName() {
        return "example";
    }

    @Override
    public JsonObject hello(JsonObject request) {
        return Json.object("type", "welcome", "protocol", 1, "name", "lands", "version", "1",
                "editions", Collections.singletonList("2026-04"), "own_cards", false);
    }

    @Override
    public void play(Session session, JsonObject start) {
        JsonObject position = start.getAsJsonObject("position");
        for (JsonObject facts : Json.objects(start, "facts")) {
            if (!Json.texts(facts, "supertypes").contains("Basic")) {
                throw session.unsupported("the card " + Json.text(facts, "name"));
            }
        }
        if (Json.objects(position, "players").size() > 2 || !Json.text(position, "step").startsWith("main")) {
            throw session.unsupported("anything but the main phase of a two-player game");
        }
        Game game = new Game(position);
        IdMap<Game.Card> ids = new IdMap<>();
        ids.match(Json.objects(position, "cards"), game.cards, (setup, card) ->
                card.name.equals(Json.text(setup, "name")) && card.owner.equals(Json.text(setup, "owner")));
        while (true) {
            List<String> holder = Collections.singletonList(game.priority);
            JsonObject pending = Json.object("type", "priority", "turn", 2, "step", position.get("step"),
                    "active", Collections.singletonList(game.active), "players", holder, "deciders", holder);
            JsonObject input = session.await(pending, () -> state(game, ids, pending));
            if (game.priority.equals(Json.text(input, "by"))) {
                act(session, game, ids, new Announcement(input.getAsJsonObject("action")));
            } else {
                session.decline("that player lacks priority");
            }
        }
    }

    private static void act(Session session, Game game, IdMap<Game.Card> ids, Announcement action) {
        if ("play".equals(action.kind)) {
            if (!game.playLand(ids.key(action.object))) {
                throw session.refuseAction("that land can't be played now");
            }
        } else if (!"pass".equals(action.kind) || !game.pass()) {
            throw session.unsupported("spells, abilities and going on to the next step");
        }
    }

    private static JsonObject state(Game game, IdMap<Game.Card> ids, JsonObject pending) {
        List<JsonObject> players = new ArrayList<>();
        game.life.forEach((id, life) -> players.add(Json.object("id", id, "life", life, "status", "playing")));
        List<JsonObject> objects = new ArrayList<>();
        game.cards.forEach(card -> objects.add(Json.object("id", ids.of(card), "zone", card.zone, "owner", card.owner)));
        return Json.object("type", "state", "pending", pending, "players", players, "objects", objects);
    }
}
