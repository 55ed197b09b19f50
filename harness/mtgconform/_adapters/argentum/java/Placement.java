package mtgconform.argentum;

import com.google.gson.JsonObject;
import com.wingedsheep.engine.core.CardEntityFactory;
import com.wingedsheep.engine.handlers.effects.FaceDownTurnUp;
import com.wingedsheep.engine.handlers.effects.permanent.types.TransformEffectExecutorKt;
import com.wingedsheep.engine.mechanics.layers.StaticAbilityHandler;
import com.wingedsheep.engine.state.Component;
import com.wingedsheep.engine.state.ComponentContainer;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.state.components.battlefield.*;
import com.wingedsheep.engine.state.components.identity.*;
import com.wingedsheep.sdk.core.CounterType;
import com.wingedsheep.sdk.core.Keyword;
import com.wingedsheep.sdk.core.Zone;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.scripting.effects.FaceDownMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import kotlin.Pair;
import mtgconform.kit.Json;

/** Puts a position's cards where they are, with the components that entering would have given them. */
final class Placement {
    private final Game game;

    Placement(Game game) {
        this.game = game;
    }

    static ZoneKey zoneKey(String player, Zone zone) {
        return Kotlin.make(ZoneKey.class, "ownerId", player, "zoneType", Kotlin.serialName(Zone.class, zone));
    }

    void place(JsonObject card) {
        String key = game.key(Json.text(card, "id"));
        String owner = Json.text(card, "owner");
        String controller = Objects.requireNonNullElse(Json.text(card, "controller"), owner);
        if ("ante".equals(Json.text(card, "zone"))) {
            throw game.session.unsupported("Argentum has no ante");
        }
        Zone zone = Zone.valueOf(Words.upper(Json.text(card, "zone")));
        CardDefinition definition = game.definitions.get(Json.text(card, Json.has(card, "facts") ? "id" : "name"));
        store(key, Kotlin.call(CardEntityFactory.INSTANCE, "create", definition, owner, null, null));
        game.state = Kotlin.call(game.state, "addToZone", zoneKey(zone == Zone.BATTLEFIELD ? controller : owner, zone), key);
        count(key, Json.amounts(card, "counters"));
        if (Json.flag(card, "token")) {
            add(key, TokenComponent.INSTANCE);
        }
        if (Json.flag(card, "face_down")) {
            add(key, FaceDownComponent.INSTANCE);
        }
        if (zone == Zone.EXILE && Json.amounts(card, "counters").getOrDefault("time", 0) > 0
                && definition.getKeywords().contains(Keyword.SUSPEND)) {
            throw game.session.unsupported("Argentum sets a suspended card's abilities up only as it is suspended");
        }
        if (zone == Zone.BATTLEFIELD) {
            add(key, Kotlin.make(ControllerComponent.class, "playerId", controller));
            giveStatus(key, card);
            giveChoices(key, card);
            if (Json.flag(card, "face_down")) {
                turnFaceDown(key, definition);
            } else {
                giveAbilities(key, card, definition);
            }
        }
    }

    private void giveStatus(String key, JsonObject card) {
        add(key, new BattlefieldEntryTimestampComponent(game.state.getTimestamp()));
        game.state = game.state.tick();
        if (Json.flag(card, "tapped")) {
            add(key, TappedComponent.INSTANCE);
        }
        if (Json.flag(card, "summoning_sick")) {
            add(key, SummoningSicknessComponent.INSTANCE);
        }
        if (Json.has(card, "damage") && Json.number(card, "damage") > 0) {
            add(key, new DamageComponent(Json.number(card, "damage"), false));
        }
        if (Json.has(card, "protector")) {
            add(key, Kotlin.make(ProtectorComponent.class, "playerId", card.get("protector")));
        }
    }

    private void giveChoices(String key, JsonObject card) {
        if (!Json.has(card, "chosen")) {
            return;
        }
        JsonObject slots = new JsonObject();
        card.getAsJsonObject("chosen").entrySet().stream().filter(each -> !each.getValue().isJsonNull()).forEach(each -> {
            String value = each.getValue().getAsString();
            JsonObject text = Json.object("type", "ChoiceValue.Text", "text", value);
            switch (each.getKey()) {
                case "color" -> slots.add("COLOR", Json.object("type", "ChoiceValue.Color", "color", Words.upper(value)));
                case "player" -> slots.add("OPPONENT", Json.object("type", "ChoiceValue.Entity", "entityId", value));
                case "number" -> slots.add("CHOSEN_NUMBER", Json.object("type", "ChoiceValue.Number", "amount", each.getValue()));
                case "name" -> slots.add("CARD_NAME", text);
                // A card reads only the kind of type that it had chosen.
                default -> Json.put(slots, "CREATURE_TYPE", text, "LAND_TYPE", text, "CARD_TYPE", text);
            }
        });
        add(key, Kotlin.make(CastChoicesComponent.class, "chosen", slots));
    }

    private void turnFaceDown(String key, CardDefinition definition) {
        FaceDownMode mode = Objects.requireNonNullElse(FaceDownTurnUp.INSTANCE.castMode(definition), FaceDownMode.MANIFEST);
        add(key, new FaceDownModeComponent(mode));
        MorphDataComponent ways = FaceDownTurnUp.INSTANCE.dataFor(
                definition, game.part(key, CardComponent.class).getCardDefinitionId(), mode);
        if (ways != null) {
            add(key, ways);
        }
    }

    private void giveAbilities(String key, JsonObject card, CardDefinition definition) {
        if (definition.isClass()) {
            add(key, new ClassLevelComponent(1));
        }
        if (definition.isSaga()) {
            int lore = Json.amounts(card, "counters").getOrDefault("lore", 0);
            add(key, Kotlin.make(SagaComponent.class, "triggeredChapters", IntStream.rangeClosed(1, lore).toArray()));
        }
        if (definition.isRoom()) {
            List<JsonObject> doors = definition.getCardFaces().stream().map(door -> Json.object(
                    "id", door.getName(), "name", door.getName(), "manaCost", door.getManaCost().toString())).toList();
            add(key, Kotlin.make(RoomComponent.class, "faces", doors, "unlocked", List.of()));
        }
        StaticAbilityHandler statics = new StaticAbilityHandler(game.registry);
        store(key, statics.addReplacementEffectComponent(statics.addContinuousEffectComponent(game.entity(key))));
        game.state = Kotlin.call(TransformEffectExecutorKt.class, "stampDoubleFacedFrontFace", game.state, game.registry, key);
        if (Json.flag(card, "transformed")) {
            Pair<GameState, ?> turned = Kotlin.call(TransformEffectExecutorKt.class, "flipDfcInPlace", game.state, game.registry, key);
            if (turned == null) {
                throw game.session.unsupported("Argentum can't put " + definition.getName() + " back face up");
            }
            game.state = turned.getFirst();
        }
    }

    void attach(JsonObject card) {
        if (Json.has(card, "attached_to")) {
            String key = game.key(Json.text(card, "id"));
            String host = game.key(Json.text(card, "attached_to"));
            List<String> attached = new ArrayList<>(Kotlin.keys(game.property(host, AttachmentsComponent.class, "attachedIds")));
            attached.add(key);
            add(key, Kotlin.make(AttachedToComponent.class, "targetId", host));
            add(host, Kotlin.make(AttachmentsComponent.class, "attachedIds", attached));
        }
    }

    void count(String key, Map<String, Integer> amounts) {
        Map<CounterType, Integer> counters = new LinkedHashMap<>();
        amounts.forEach((kind, amount) -> {
            CounterType type = CounterType.Companion.fromName(kind);
            if (type == null) {
                throw game.session.unsupported("Argentum has no " + kind + " counters");
            }
            if (amount > 0) {
                counters.put(type, amount);
            }
        });
        if (!counters.isEmpty()) {
            add(key, new CountersComponent(counters));
        }
    }

    void add(String key, Component component) {
        store(key, game.entity(key).withComponent(component));
    }

    private void store(String key, ComponentContainer entity) {
        game.state = Kotlin.call(game.state, "withEntity", key, entity);
    }
}
