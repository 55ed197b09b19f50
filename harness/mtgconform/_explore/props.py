"""The plain cards that stand round the one being explored. Nearly every engine has them."""

from functools import cache

from .._cards import Cards
from .._cases.tokens import token_facts
from ..protocol import CardFacts

# Of two that would do, the earlier is taken. Tough creatures come first, since they show how much damage
# they were dealt.
_NAMES = """
    Indomitable Ancients; Rotting Mastodon; Pheres-Band Centaurs; Fortress Crab; Earth Elemental;
    Looming Altisaur; Catacomb Slug; Armored Cancrix; Redwood Treefolk; Fire Elemental;
    Grizzly Bears; Hill Giant; Walking Corpse; Savannah Lions; Eager Cadet; Fugitive Wizard; Goblin Piker;
    Coral Merfolk; Elvish Warrior; Barony Vampire; Knight Errant; Keepers of the Faith; Gnarled Mass;
    Muck Rats; Rumbling Baloth; Russet Wolves; Hurloon Minotaur; Krovikan Scoundrel; Talas Merchant;
    Woodland Druid; Expedition Envoy; Craw Wurm; Vizzerdrix; Enormous Baloth; Scaled Wurm; Valiant Guard;
    Hexplate Golem; Alpha Myr; Metallic Sliver; Memnite; Watchwolf; Rhox Brute; Jedit Ojanen; Lady Orca;
    Isamaru, Hound of Konda; Air Elemental; Serra Angel; Suntail Hawk; Wind Drake; Giant Spider;
    Carnivorous Plant; Argothian Swine; Anaba Bodyguard; Goblin Chariot; Child of Night; Moonglove Winnower;
    Plains; Island; Swamp; Mountain; Forest; Wastes; Snow-Covered Island; Bayou; Volcanic Island;
    Dimir Guildgate; Desert of the Mindful; Renegade Demon; Rorix Bladewing; Sentinels of Glen Elendra;
    Fountain of Youth; Rod of Ruin; Icy Manipulator; Jandor's Saddlebags; Millstone; Zuran Orb;
    Leonin Scimitar; Treasure Trove; Ghitu War Cry; Goblin Bombardment; Greed; Holy Strength;
    Ajani, Caller of the Pride; Sorin, Solemn Visitor;
    Shock; Giant Growth; Murder; Boomerang; Nourish; Raise the Alarm; Cancel; Reach Through Mists; Opt;
    Battlegrowth; Scar; Utter End; Divination; Mind Rot; Lava Axe; Sacred Nectar; Raise Dead; Vindicate;
    Night's Whisper; Ice Storm; Rampant Growth; Barkhide Mauler;
    Cultivator's Caravan; Woodland Changeling;
    Consider; Think Twice; Blaze; Burst Lightning; Fog; Time Warp; Tidings; Act of Treason;
    Soul Warden; Doomed Traveler; Glacial Stalker; Soltari Foot Soldier; Bog Wraith; Gladecover Scout;
    Darksteel Myr
"""


@cache
def bundled_props() -> tuple[CardFacts, ...]:
    cards = Cards.bundled()
    tokens = (token_facts(name, {}) for name in ("Food", "Clue", "Treasure", "Blood"))
    return (*(cards.facts(name.strip(), "2026-04") for name in _NAMES.split(";")), *tokens)
