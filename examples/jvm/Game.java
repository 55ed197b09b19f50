package example;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mtgconform.kit.Json;

/** Stands in for an engine. Like many, it has no undo, and finds a move illegal only after it has begun on it. */
final class Game {
    static final class Card {
        String name;
        String owner;
        String zone;
    }

    final List<Card> cards = new ArrayList<>();
    final Map<String, Integer> life = new LinkedHashMap<>();
    final String active;
    String priority;
    private int landsPlayed;

    Game(JsonObject position) {
        active = Json.text(position, "turn");
        priority = active;
        Json.objects(position, "players").forEach(seat -> life.put(Json.text(seat, "id"), Json.number(seat, "life")));
        for (JsonObject setup : Json.objects(position, "cards")) {
            Card card = new Card();
            card.name = Json.text(setup, "name");
            card.owner = Json.text(setup, "owner");
            card.zone = Json.text(setup, "zone");
            cards.add(card);
        }
    }

    boolean playLand(Card card) {
        boolean inHand = "hand".equals(card.zone) && card.owner.equals(priority);
        card.zone = "battlefield";
        return inHand && priority.equals(active) && ++landsPlayed == 1;
    }

    /** Returns false if the step would end. */
    boolean pass() {
        boolean first = priority.equals(active);
        priority = life.keySet().stream().filter(player -> !player.equals(priority)).findFirst().orElse(active);
        return first;
    }
}
