package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.mechanics.layers.ProjectedValues;
import com.wingedsheep.engine.state.Component;
import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.state.components.battlefield.*;
import com.wingedsheep.engine.state.components.combat.*;
import com.wingedsheep.engine.state.components.identity.*;
import com.wingedsheep.engine.state.components.player.*;
import com.wingedsheep.engine.state.components.stack.*;
import com.wingedsheep.sdk.core.CardType;
import com.wingedsheep.sdk.core.Supertype;
import com.wingedsheep.sdk.core.TypeLine;
import com.wingedsheep.sdk.core.Zone;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.model.CardFace;
import com.wingedsheep.sdk.model.CreatureStats;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import mtgconform.kit.Json;

/** Reads the game as a `state`. What Argentum doesn't record is left out. */
final class Observer {
    private final Game game;
    private final Sight sight;

    Observer(Game game) {
        this.game = game;
        sight = new Sight(game);
    }

    JsonObject state(JsonObject pending) {
        List<JsonObject> objects = new ArrayList<>();
        List<String> permanents = new ArrayList<>();
        game.state.getZones().forEach((zone, keys) -> {
            if (zone.getZoneType() == Zone.BATTLEFIELD) {
                permanents.addAll(Kotlin.keys(keys));
            } else if (zone.getZoneType() != Zone.STACK) {
                Kotlin.keys(keys).forEach(key -> objects.add(card(key, zone)));
            }
        });
        permanents.sort(Comparator.comparing(game::id, game.ids.oldestFirst()));
        permanents.forEach(key -> objects.add(permanent(key)));
        game.stack().forEach(key -> objects.add(stacked(key)));
        List<List<String>> teams = "free-for-all".equals(game.variant) ? List.of()
                : game.players.stream().map(player -> Kotlin.keys(Kotlin.call(game.state, "teamOf", player))).distinct().toList();
        Object daytime = game.state.getDayNight();
        return Json.object("type", "state", "pending", pending, "objects", objects, "variant", game.variant,
                "players", game.players.stream().map(this::player).toList(), "teams", teams,
                "daytime", daytime == null ? null : Words.lower(daytime));
    }

    private JsonObject player(String player) {
        Map<String, Integer> counters = counters(player);
        counters.remove("poison");
        return Json.object("id", player, "life", Kotlin.<Object>call(game.state, "lifeTotal", player), "status", status(player),
                "poison", Kotlin.<Object>call(game.state, "teamPoison", player), "counters", counters, "range", null,
                "mana", Mana.pool(game.state, player), "decided_by", game.decider(player),
                "shuffled", game.shuffled.contains(player));
    }

    private String status(String player) {
        if (!game.state.getGameOver()) {
            return game.has(player, PlayerLostComponent.class) ? "lost" : "playing";
        }
        // Argentum names one winner, who stands for their team.
        String winner = Kotlin.get(game.state, "winnerId");
        List<String> team = Kotlin.keys(Kotlin.call(game.state, "teamOf", player));
        return winner == null ? "drew" : team.contains(winner) ? "won" : "lost";
    }

    /** As printed: beyond permanents, Argentum's effects only add subtypes and change a spell's colour. */
    private JsonObject card(String key, ZoneKey zone) {
        CardComponent card = game.part(key, CardComponent.class);
        String owner = Kotlin.get(card, "ownerId");
        JsonObject object = Json.object("id", game.id(key), "zone", zone == null ? "stack" : Words.lower(zone.getZoneType().name()),
                "owner", owner, "controller", null,
                "kind", game.has(key, TokenComponent.class) ? "token" : "card", "name", card.getName(),
                "mana_value", card.getManaValue(), "colors", lower(card.getColors()), "counters", counters(key),
                "keywords", keywords(key, card.getBaseKeywords().stream().map(Enum::name).toList(), true),
                "tapped", game.has(key, TappedComponent.class), "face_down", game.has(key, FaceDownComponent.class),
                "damage", Objects.requireNonNullElse(game.property(key, DamageComponent.class, "amount"), 0),
                "attached_to", game.id(game.property(key, AttachedToComponent.class, "targetId")),
                "transformed", game.has(key, DoubleFacedComponent.class) && game.part(key, DoubleFacedComponent.class).isBack(),
                "phased_out", game.has(key, PhasedOutComponent.class));
        putTypes(object, card.getTypeLine());
        Set<String> subtypes = new LinkedHashSet<>(Json.texts(object, "subtypes"));
        subtypes.addAll(Kotlin.<Set<String>>call(game.state.getProjectedState(), "crossZoneGrantedSubtypes", game.state, key));
        Json.put(object, "subtypes", subtypes);
        CreatureStats stats = card.getBaseStats();
        if (stats == null || stats.getBasePower() != null && stats.getBaseToughness() != null) {
            Json.put(object, "power", stats == null ? null : stats.getBasePower(),
                    "toughness", stats == null ? null : stats.getBaseToughness());
        }
        CardDefinition definition = game.definition(key);
        if (definition != null) {
            Json.put(object, "loyalty", definition.getStartingLoyalty(), "defense", definition.getStartingDefense());
        }
        if (game.has(key, PreparedSpellCopyComponent.class)) {
            // Argentum files the copy under its creature's name, and casts it as the card's other face.
            Json.put(object, "kind", "copy", "source", game.id(game.property(key, PreparedSpellCopyComponent.class, "sourceId")),
                    "name", definition.getCardFaces().getFirst().getName());
        }
        putCombat(object, key);
        sight.put(object, key, zone);
        return object;
    }

    private void putTypes(JsonObject object, TypeLine line) {
        Json.put(object, "supertypes", line.getSupertypes().stream().map(Supertype::getDisplayName).toList(),
                "types", line.getCardTypes().stream().map(CardType::getDisplayName).toList(),
                "subtypes", Kotlin.keys(line.getSubtypes()));
    }

    private void putCombat(JsonObject object, String key) {
        Json.put(object, "attacking", game.has(key, AttackingComponent.class),
                "attacks", game.id(game.property(key, AttackingComponent.class, "defenderId")),
                "blocking", game.has(key, BlockingComponent.class), "blocked", game.has(key, BlockedComponent.class),
                "blocks", game.ids(Kotlin.keys(game.property(key, BlockingComponent.class, "blockedAttackerIds"))));
    }

    private JsonObject permanent(String key) {
        JsonObject object = Json.put(card(key, game.zone(key)),
                "controller", game.property(key, ControllerComponent.class, "playerId"),
                "summoning_sick", game.has(key, SummoningSicknessComponent.class),
                "protector", game.property(key, ProtectorComponent.class, "playerId"));
        ProjectedValues now = Kotlin.call(game.state.getProjectedState(), "getProjectedValues", key);
        if (now == null) {
            return object; // it is phased out
        }
        Set<String> types = now.getTypes();
        boolean creature = types.contains("CREATURE");
        Json.put(object, "controller", Kotlin.get(now, "controllerId"), "colors", lower(now.getColors()),
                "supertypes", among(Supertype.values(), types), "types", among(CardType.values(), types),
                "subtypes", now.getSubtypes(),
                "keywords", keywords(key, now.getKeywords(), !now.getLostAllAbilities() && !now.isFaceDown()),
                "power", creature ? now.getPower() : null, "toughness", creature ? now.getToughness() : null,
                "loyalty", types.contains("PLANESWALKER") ? counters(key).getOrDefault("loyalty", 0) : null,
                "defense", types.contains("BATTLE") ? counters(key).getOrDefault("defense", 0) : null);
        if (now.getName() != null) {
            Json.put(object, "name", now.getName());
        }
        // Argentum keeps the card's own name and cost, and each place that reads them checks for being face down.
        return now.isFaceDown() ? Json.put(object, "name", "", "mana_value", 0) : object;
    }

    private JsonObject stacked(String key) {
        JsonObject object = null;
        for (Class<? extends Component> type : List.of(ActivatedAbilityOnStackComponent.class,
                TriggeredAbilityOnStackComponent.class, AbilityOnStackComponent.class)) {
            if (game.has(key, type)) {
                String controller = game.property(key, type, "controllerId");
                object = Json.object("id", game.id(key), "zone", "stack", "kind", "ability", "owner", controller,
                        "controller", controller, "source", game.id(game.property(key, type, "sourceId")));
            }
        }
        return Json.put(object == null ? spell(key) : object, "targets", game.ids(Targets.of(game, key)));
    }

    private JsonObject spell(String key) {
        JsonObject object = card(key, null);
        SpellOnStackComponent spell = game.part(key, SpellOnStackComponent.class);
        CopyOfComponent copy = game.part(key, CopyOfComponent.class);
        if (copy != null && copy.getOriginalCardComponent() == null) {
            Json.put(object, "kind", "copy", "source", original(copy));
        }
        ProjectedValues changed = Kotlin.call(game.state.getProjectedState(), "getProjectedValues", key);
        if (changed != null && !changed.getColors().isEmpty()) {
            Json.put(object, "colors", lower(changed.getColors()));
        }
        if (spell == null) {
            return object;
        }
        Json.put(object, "controller", Kotlin.get(spell, "casterId"), "x", spell.getXValue(),
                "modes", spell.getChosenModes().stream().map(mode -> mode + 1).toList());
        if (spell.getCastFaceDown() || spell.getFaceIndex() != null || spell.getXValue() != null) {
            // Argentum works these out wherever it needs them, and has no one answer to report.
            object.remove("mana_value");
        }
        if (spell.getCastFaceDown() || spell.getFaceIndex() != null) {
            List.of("name", "colors", "supertypes", "types", "subtypes", "keywords", "power", "toughness").forEach(object::remove);
            Json.put(object, "face_down", spell.getCastFaceDown());
        }
        if (spell.getFaceIndex() != null) {
            CardFace face = game.definition(key).getCardFaces().get(spell.getFaceIndex());
            putTypes(Json.put(object, "name", face.getName()), face.getTypeLine());
        }
        return object;
    }

    /** Argentum records which card a copy is of, and not which object. Null if that doesn't settle it. */
    private String original(CopyOfComponent copy) {
        List<String> alike = Kotlin.keys(game.state.getEntities().keySet()).stream()
                .filter(other -> !game.has(other, CopyOfComponent.class))
                .filter(other -> copy.getCopiedCardDefinitionId().equals(game.property(other, CardComponent.class, "cardDefinitionId")))
                .toList();
        List<String> stacked = alike.stream().filter(game.stack()::contains).toList();
        return alike.size() == 1 ? game.id(alike.getFirst()) : stacked.size() == 1 ? game.id(stacked.getFirst()) : null;
    }

    /** Those with a cost or a number, such as cycling, are only in the card's definition. */
    private Set<String> keywords(String key, Collection<String> names, boolean printedToo) {
        Set<String> keywords = new TreeSet<>();
        names.stream().filter(name -> !"PROTECTION".equals(name)).forEach(name -> keywords.add(Words.keyword(name)));
        if (printedToo && game.definition(key) != null) {
            game.definition(key).getKeywordAbilities().stream().map(ability -> ability.getDescription())
                    .filter(text -> text.matches("[\\w ]+( \\{|—).*"))
                    .forEach(text -> keywords.add(Words.lower(text.split(" \\{|—")[0])));
        }
        return keywords;
    }

    private Map<String, Integer> counters(String key) {
        Map<String, Integer> counters = new TreeMap<>();
        if (game.has(key, CountersComponent.class)) {
            game.part(key, CountersComponent.class).getCounters().forEach((type, amount) -> counters.put(Words.counter(type), amount));
        }
        counters.values().removeIf(amount -> amount == 0);
        return counters;
    }

    private static List<String> among(Enum<?>[] known, Set<String> names) {
        return Stream.of(known).map(Enum::name).filter(names::contains).map(Words::capitalized).toList();
    }

    private static List<String> lower(Collection<?> names) {
        return names.stream().map(Words::lower).toList();
    }
}
