package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.PendingDecision;
import com.wingedsheep.engine.core.UntapChoiceContinuation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mtgconform.kit.Announcement;
import mtgconform.kit.Json;

/** Turns Argentum's open decision into questions, and their answers into its response. */
final class Decisions {
    private final Table table;
    private final Game game;
    private JsonObject decision;
    private String player;
    private String source;
    private String prompt;

    Decisions(Table table) {
        this.table = table;
        game = table.game;
    }

    /** Reads the open decision, and returns its type; empty if there is none. */
    private String open() {
        if (game.state.getPendingDecision() == null) {
            return "";
        }
        decision = Kotlin.write(PendingDecision.class, game.state.getPendingDecision());
        player = Json.text(decision, "playerId");
        source = Json.text(decision.getAsJsonObject("context"), "sourceId");
        prompt = Json.text(decision, "prompt");
        return Json.text(decision, "type").replaceFirst("Decision$", "");
    }

    static JsonObject response(JsonObject decision, JsonObject response) {
        return Game.action("SubmitDecision", Json.text(decision, "playerId"), "response", Json.put(response, "decisionId", decision.get("id")));
    }

    private void respond(String type, Object... fields) {
        table.answer(response(decision, Json.put(Json.object("type", type + "Response"), fields)));
    }

    private JsonObject ask(String kind, Object... fields) {
        return table.ask(player, Json.put(Json.object("kind", kind, "source", game.id(source), "prompt", prompt), fields));
    }

    void decide() {
        String type = open();
        if (new Plays(table, this, decision).ask()) {
            return;
        }
        switch (type) {
            case "YesNo", "BatchYesNo" -> {
                JsonObject choice = ask("accept");
                if ("YesNo".equals(type)) {
                    // To explore, Argentum's yes keeps the card on top, and the protocol's puts it in the graveyard.
                    boolean reversed = "Library (top)".equals(Json.text(decision, "yesText"));
                    respond(type, "choice", Json.flag(choice, "yes") != reversed);
                } else {
                    respond(type, "choice", Json.flag(choice, "yes"), "applyToAll", false);
                }
                if (Json.flag(choice, "yes")) {
                    agreeToPay(choice);
                }
            }
            case "SelectManaSources" -> {
                JsonObject choice = ask("accept", "prompt", prompt + " " + Json.text(decision, "requiredCost"));
                if (Json.flag(choice, "yes")) {
                    agreeToPay(choice);
                } else {
                    respond("ManaSourcesSelected", "declined", true);
                }
            }
            case "SelectCards", "SearchLibrary" -> selectCards();
            case "ChooseTargets" -> chooseTargets();
            case "ChooseColor" -> respond("ColorChosen", "color", Words.upper(Json.text(
                    ask("color", "options", Table.options(Json.texts(decision, "availableColors"), Words::lower)), "color")));
            case "ChooseNumber" -> respond("NumberChosen", "number",
                    ask("number", "min", decision.get("minValue"), "max", decision.get("maxValue")).get("number"));
            case "Distribute" -> {
                Map<String, Integer> shares = new LinkedHashMap<>();
                Json.amounts(ask("assign", "options", table.options(Json.texts(decision, "targets")), "max", decision.get("totalAmount")),
                        "amounts").forEach((id, amount) -> shares.put(game.key(id), amount));
                respond("Distribution", "distribution", shares);
            }
            case "ReorderLibrary" -> respond("Ordered", "orderedObjects",
                    table.picked(ask("order", "purpose", "library", "options", table.options(Json.texts(decision, "cards")))));
            case "SplitPiles" -> respond("PilesSplit", "piles", piles(Json.texts(decision, "cards")));
            case "CombatResolution" -> table.answer(response(decision, new Combat(table).assign(decision)));
            case "ChooseOption" -> new Options(table, decision).choose();
            case "ChooseReplacement" -> changeText();
            default -> throw game.session.unsupported("the adapter has no translation for Argentum's " + type + " decision");
        }
    }

    /** Argentum takes both words at once. A colour word is replaced by a colour, and a type by a type. */
    private void changeText() {
        List<String> olds = Json.texts(decision, "fromOptions");
        List<String> news = Json.texts(decision, "toOptions");
        String old = word(olds);
        String replacement = word(news.stream().filter(word -> isColor(word) == isColor(old)).toList());
        respond("ReplacementChosen", "fromIndex", olds.indexOf(old), "toIndex", news.indexOf(replacement));
    }

    private String word(List<String> words) {
        boolean colors = words.stream().allMatch(Decisions::isColor);
        String kind = colors ? "color" : "name";
        String chosen = Json.text(ask(kind, "options", Table.options(words, word -> colors ? Words.lower(word) : word)), kind);
        return words.stream().filter(chosen::equalsIgnoreCase).findFirst()
                .orElseThrow(() -> table.refuse("Argentum does not offer that word"));
    }

    private static boolean isColor(String word) {
        return Words.lower(word).matches("white|blue|black|red|green");
    }

    private List<List<String>> piles(List<String> cards) {
        return Json.rows(ask("piles", "options", table.options(cards)), "piles").stream().map(game::keys).toList();
    }

    private void selectCards() {
        List<String> cards = Json.texts(decision, "options");
        if ("Pile 1".equals(Json.text(decision, "selectedLabel"))) {
            List<List<String>> piles = piles(cards);
            if (piles.size() != 2 || !piles.stream().flatMap(List::stream).sorted().toList().equals(cards.stream().sorted().toList())) {
                throw game.session.unsupported("Argentum can only be told which cards go in the first of two piles");
            }
            respond("CardsSelected", "selectedCards", piles.getFirst());
        } else if (game.continuation() instanceof UntapChoiceContinuation untap && !untap.getUntapLimits().isEmpty()) {
            // Argentum asks which stay tapped, and the protocol which untap.
            List<String> untapping = table.pick(player, source, "Select permanents to untap", cards,
                    cards.size() - Json.number(decision, "maxSelections"), cards.size() - Json.number(decision, "minSelections"));
            if (!cards.containsAll(untapping)) {
                throw table.refuse("Argentum does not offer to untap that");
            }
            respond("CardsSelected", "selectedCards", cards.stream().filter(card -> !untapping.contains(card)).toList());
        } else {
            respond("CardsSelected", "selectedCards", table.pick(player, source, prompt, cards,
                    Json.number(decision, "minSelections"), Json.number(decision, "maxSelections")));
        }
    }

    private void chooseTargets() {
        List<String> kept = Targets.ofCopied(game);
        if (kept != null && !Json.flag(ask("accept"), "yes")) {
            giveTargets(new Announcement(Json.object("targets", game.ids(kept))));
            return;
        }
        Map<String, List<String>> chosen = new LinkedHashMap<>();
        for (JsonObject slot : Json.objects(decision, "targetRequirements")) {
            String index = Json.text(slot, "index");
            List<String> legal = Json.texts(decision.getAsJsonObject("legalTargets"), index);
            List<String> keys = legal.isEmpty() ? legal : table.pick(player, source, prompt, legal,
                    Json.number(slot, "minTargets"), Json.number(slot, "maxTargets"));
            if (!legal.containsAll(keys)) {
                throw table.refuse("Argentum does not offer that target");
            }
            chosen.put(index, keys);
        }
        respond("Targets", "selectedTargets", chosen);
    }

    /** After a yes or a declaration, Argentum may ask how to pay. The protocol's `choice` has said that already. */
    void agreeToPay(JsonObject choice) {
        if (!"SelectManaSources".equals(open())) {
            return;
        }
        Announcement payment = new Announcement(choice);
        if (!payment.helpers.isEmpty()) {
            throw game.session.unsupported("the adapter can't pay by " + payment.helpers.peek().getKey() + " during a resolution");
        }
        List<String> sources = payment.manaSources.stream().map(each -> game.key(Json.text(each, "source"))).toList();
        respond("ManaSourcesSelected", "autoPay", payment.paysFreely, "selectedSources", sources);
    }

    /** Answers the colours that a mana ability asks for. */
    void chooseMana(String mana) {
        for (int i = 0; i < mana.length() && "ChooseColor".equals(open()); i++) {
            String color = Words.colorOf(mana.charAt(i));
            if (color == null) {
                throw table.refuse("Argentum offers only colours");
            }
            respond("ColorChosen", "color", color);
        }
    }

    /** Gives Argentum the parts of an action that it asks for only once the action is submitted. */
    void finish(Announcement wanted) {
        while (true) {
            String type = open();
            boolean own = !type.isEmpty() && (source == null || source.equals(game.key(wanted.object)));
            if (own && "ChooseOption".equals(type) && !wanted.modes.isEmpty() && Options.isOfModes(game)) {
                new Options(table, decision).chooseModes(new ArrayList<>(wanted.modes));
                wanted.modes.clear();
            } else if (own && "ChooseTargets".equals(type) && !wanted.targets.isEmpty()) {
                giveTargets(wanted);
            } else if (own && "SelectManaSources".equals(type)) {
                respond("ManaSourcesSelected", "autoPay", wanted.paysFreely);
            } else {
                break;
            }
        }
        if (!wanted.modes.isEmpty()) {
            throw game.session.unsupported("Argentum does not ask for those modes with the action");
        }
        if (!wanted.targets.isEmpty()) {
            throw game.session.unsupported("Argentum does not ask for those targets with the action");
        }
    }

    private void giveTargets(Announcement wanted) {
        Map<String, List<String>> chosen = new LinkedHashMap<>();
        List<JsonObject> slots = Json.objects(decision, "targetRequirements");
        int needed = slots.stream().mapToInt(slot -> Json.number(slot, "minTargets")).sum();
        for (JsonObject slot : slots) {
            needed -= Json.number(slot, "minTargets");
            List<String> keys = new ArrayList<>();
            for (int left = wanted.share(Json.number(slot, "minTargets"), Json.number(slot, "maxTargets"), needed);
                    left > 0 && !wanted.targets.isEmpty(); left--) {
                keys.add(game.key(wanted.targets.remove()));
            }
            chosen.put(Json.text(slot, "index"), keys);
        }
        respond("Targets", "selectedTargets", chosen);
    }
}
