package mtgconform.xmage;

import com.google.common.base.CaseFormat;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import mage.abilities.Ability;
import mage.abilities.MageSingleton;
import mage.constants.CardType;
import mage.constants.SubType;
import mage.constants.SuperType;
import mage.game.permanent.token.EmptyToken;
import mage.game.permanent.token.Token;
import mtgconform.kit.Json;
import mtgconform.kit.Session;

/** The tokens of a position. XMage reads no text, so only keywords and its predefined tokens can be made. */
final class Tokens {
    private static final List<String> PREDEFINED =
            Arrays.asList("Blood", "Food", "Gold", "Junk", "Lander", "Map", "Powerstone", "Shard", "Treasure");

    private Tokens() {}

    static Token describedBy(JsonObject facts, Session session) {
        List<String> subtypes = Json.texts(facts, "subtypes");
        try {
            if (subtypes.size() == 1 && (PREDEFINED.contains(subtypes.get(0)) || subtypes.contains("Clue"))) {
                String kind = subtypes.contains("Clue") ? "ClueArtifact" : subtypes.get(0);
                return (Token) Class.forName("mage.game.permanent.token." + kind + "Token").getConstructor()
                        .newInstance();
            }
            Token token = plain(facts, session);
            Set<String> abilities = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            abilities.addAll(Json.texts(facts, "keywords"));
            if (Json.has(facts, "text")) {
                abilities.addAll(Arrays.asList(Json.text(facts, "text").split("\n|, ")));
            }
            abilities.remove("");
            for (String ability : abilities) {
                token.addAbility(keyword(ability));
            }
            return token;
        } catch (ReflectiveOperationException unknown) {
            throw session.unsupported("XMage can't make a token from a description of its abilities");
        }
    }

    private static Token plain(JsonObject facts, Session session) {
        Token token = new EmptyToken();
        List<String> subtypes = Json.texts(facts, "subtypes");
        String name = Json.text(facts, "name");
        token.setName(name.isEmpty() ? String.join(" ", subtypes) + " Token" : name);
        Json.texts(facts, "supertypes")
                .forEach(type -> token.addSuperType(SuperType.valueOf(type.toUpperCase(Locale.ROOT))));
        Json.texts(facts, "types").forEach(type -> token.addCardType(CardType.fromString(type)));
        for (String subtype : subtypes) {
            token.addSubType(Arrays.stream(SubType.values()).filter(known -> known.toString().equals(subtype))
                    .findFirst().orElseThrow(() -> session.unsupported("XMage has no subtype " + subtype)));
        }
        Json.texts(facts, "colors").forEach(color -> token.getColor().addColor(Words.color(color)));
        if (Json.has(facts, "power")) {
            token.setPower(Json.number(facts, "power"));
            token.setToughness(Json.number(facts, "toughness"));
        }
        return token;
    }

    private static Ability keyword(String words) throws ReflectiveOperationException {
        Class<?> ability = Class.forName("mage.abilities.keyword."
                + CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, Words.lower(words).replace(' ', '-')) + "Ability");
        return (Ability) (MageSingleton.class.isAssignableFrom(ability)
                ? ability.getMethod("getInstance").invoke(null) : ability.getConstructor().newInstance());
    }
}
