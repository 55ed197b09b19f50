package mtgconform.xmage;

import java.util.Arrays;
import java.util.List;
import mage.abilities.Ability;
import mage.abilities.LoyaltyAbility;
import mage.abilities.PlayLandAbility;
import mage.abilities.SpecialAction;
import mage.abilities.SpellAbility;
import mage.abilities.common.PayMoreToCastAsThoughtItHadFlashAbility;
import mage.abilities.common.RoomUnlockAbility;
import mage.abilities.common.TurnFaceUpAbility;
import mage.abilities.keyword.AftermathAbility;
import mage.cards.Card;
import mage.cards.CardWithHalves;
import mage.constants.AbilityType;
import mage.constants.SpellAbilityCastMode;
import mage.constants.SpellAbilityType;
import mage.constants.Zone;
import mage.game.permanent.Permanent;

/** Which of XMage's abilities an action means by its kind, its `using` and its `face`. */
final class Ways {
    /** XMage casts these with the card's ordinary spell ability, and offers the cost in a dialog. */
    private static final List<String> IN_A_DIALOG =
            Arrays.asList("alternative", "dash", "evoke", "freerunning", "impending", "prowl");
    /** A trigger casts these, and supplies the cost itself. */
    private static final List<String> BY_A_TRIGGER = Arrays.asList("madness", "miracle", "suspend");
    private static final List<String> SETTLE_THE_FACE =
            Arrays.asList("aftermath", "disturb", "fuse", "more-than-meets-the-eye");
    /** These have a class of their own in XMage. */
    private static final List<String> BY_NAME = Arrays.asList("awaken", "bestow", "blitz", "cleave", "companion",
            "disguise", "disturb", "emerge", "escape", "flashback", "foretell", "harmonize", "jump-start", "mayhem",
            "more-than-meets-the-eye", "morph", "mutate", "overload", "plot", "prototype", "retrace", "sneak",
            "spectacle", "surge", "suspend", "warp", "web-slinging");

    private final Table table;
    private final Intent intent;

    Ways(Table table, Intent intent) {
        this.table = table;
        this.intent = intent;
    }

    static boolean comesInADialog(String using) {
        return IN_A_DIALOG.contains(using);
    }

    boolean fits(Ability ability) {
        switch (intent.kind) {
            case "play":
                return ability instanceof PlayLandAbility && isTheFace(ability);
            case "cast":
                return ability instanceof SpellAbility && isTheWayToCast((SpellAbility) ability)
                        && (SETTLE_THE_FACE.contains(intent.using) || isTheFace(ability));
            case "special":
                return ability instanceof SpecialAction && isTheSpecialAction(ability);
            case "activate":
                return ability.getAbilityType() == AbilityType.ACTIVATED_NONMANA;
            default:
                throw table.session.unsupported("the XMage adapter does not know the action " + intent.kind);
        }
    }

    private boolean isTheFace(Ability ability) {
        Card face = table.game.getCard(ability.getSourceId());
        if (face == null) {
            return intent.face == null;
        }
        if (intent.face != null) {
            return CardIndex.key(face.getName()).equals(CardIndex.key(intent.face));
        }
        Card whole = face.getMainCard();
        return face.getId().equals(whole.getId())
                || whole instanceof CardWithHalves
                        && face.getId().equals(((CardWithHalves) whole).getLeftHalfCard().getId());
    }

    private boolean isTheWayToCast(SpellAbility ability) {
        SpellAbilityType type = ability.getSpellAbilityType();
        boolean ordinary = type != SpellAbilityType.BASE_ALTERNATE && type != SpellAbilityType.SPLIT_FUSED
                && type != SpellAbilityType.SPLIT && BY_NAME.stream().noneMatch(word -> isNamed(ability, word))
                && ability.getSpellAbilityCastMode() == SpellAbilityCastMode.NORMAL;
        String using = intent.using;
        if (ability instanceof PayMoreToCastAsThoughtItHadFlashAbility) {
            return using == null;
        }
        if (using == null || comesInADialog(using)) {
            return ordinary;
        }
        if (BY_A_TRIGGER.contains(using)) {
            return ordinary && intent.invited;
        }
        switch (using) {
            case "airbend": // XMage casts it as any card that may be cast from exile
                return ordinary && table.game.getState().getZone(ability.getSourceId()) == Zone.EXILED;
            case "fuse":
                return type == SpellAbilityType.SPLIT_FUSED;
            case "aftermath":
                return type == SpellAbilityType.SPLIT_RIGHT
                        && table.game.getCard(ability.getSourceId()).getAbilities().containsClass(AftermathAbility.class);
            case "megamorph":
                return isNamed(ability, "morph") && Words.lower(ability.getRule()).startsWith(using);
            default:
                return isNamed(ability, known(using));
        }
    }

    private boolean isTheSpecialAction(Ability ability) {
        if (ability instanceof RoomUnlockAbility) {
            Card card = table.game.getCard(table.ids.key(intent.object));
            if (card != null && !(card instanceof CardWithHalves)) {
                throw table.session.unsupported("the XMage adapter can't name the doors of a copy of a Room");
            }
            CardWithHalves room = (CardWithHalves) card;
            boolean left = intent.face == null || room != null
                    && CardIndex.key(room.getLeftHalfCard().getName()).equals(CardIndex.key(intent.face));
            return (intent.using == null || "unlock".equals(intent.using))
                    && ((RoomUnlockAbility) ability).isLeftHalf() == left;
        }
        if (intent.using == null) {
            return true;
        }
        switch (intent.using) {
            case "unlock":
                return false;
            case "morph":
            case "megamorph":
            case "disguise":
                return ability instanceof TurnFaceUpAbility && !isForTheManaCost(ability);
            case "manifest":
            case "cloak":
                return ability instanceof TurnFaceUpAbility && isForTheManaCost(ability);
            default:
                return isNamed(ability, known(intent.using));
        }
    }

    /** XMage has one class for every way to turn face up, so they differ only in their costs. */
    private boolean isForTheManaCost(Ability turningUp) {
        Permanent permanent = table.permanent(intent.object);
        Card card = table.game.getCard(turningUp.getSourceId());
        return permanent != null && card != null && (permanent.isManifested() || permanent.isCloaked())
                && card.getManaCost().getText().equals(turningUp.getManaCosts().getText());
    }

    private String known(String using) {
        if (!BY_NAME.contains(using)) {
            throw table.session.unsupported("the XMage adapter can't take an action using " + using);
        }
        return using;
    }

    private static boolean isNamed(Ability ability, String keyword) {
        return Words.lower(ability.getClass().getSimpleName()).startsWith(keyword.replace("-", ""));
    }

    /** Whether an ability is the one that these words, or this loyalty cost, pick out. */
    static boolean says(Ability ability, String words, String name) {
        String rule = Words.lower(Words.plain(ability.getRule()));
        String wanted = Words.lower(words).replace('\u2212', '-');
        if (wanted.matches("[-+]?(\\d+|x)")) {
            return ability instanceof LoyaltyAbility
                    && (rule.startsWith(wanted + ":") || rule.startsWith("+" + wanted + ":"));
        }
        String reworded = wanted.replaceAll("this (creature|land|artifact|enchantment|permanent|card)", "{this}");
        return rule.replace("{this}", Words.lower(name)).contains(wanted) || rule.contains(reworded);
    }
}
