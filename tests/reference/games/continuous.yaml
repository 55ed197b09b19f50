# Expected values come from the rules and the cards' text.
---
title: Darksteel Mutation takes away abilities and types, and leaves an indestructible Insect
players:
  - {name: Alex, battlefield: [Serra Angel, {card: Darksteel Mutation, attached_to: Serra Angel}]}
  - name: Bianca
steps:
  - expect:
      cards:
        Serra Angel: {types: [Artifact, Creature], subtypes: [Insect], power: 0, toughness: 1, keywords: [indestructible]}
---
title: Archetype of Imagination keeps an opponent's creature from gaining flying
players:
  - {name: Alex, battlefield: [Grizzly Bears, Island], hand: [Jump]}
  - {name: Bianca, battlefield: [Archetype of Imagination]}
steps:
  - {cast: Jump, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {keywords: []}, Archetype of Imagination: {keywords: [flying]}}}
---
title: Enduring Innocence returns as an enchantment, so no creature enters
players:
  - {name: Alex, battlefield: [Enduring Innocence, Soul Warden, Mountain], hand: [Shock]}
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Enduring Innocence]}
  - resolve: all
  - expect:
      players: {Alex: {life: 20}}
      cards: {Enduring Innocence: {zone: battlefield, types: [Enchantment], subtypes: []}}
---
title: Necrotic Ooze has the ability of a creature card in a graveyard
players:
  - {name: Alex, battlefield: [Necrotic Ooze]}
  - {name: Bianca, graveyard: [Prodigal Sorcerer]}
steps:
  - {activate: Necrotic Ooze, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}, cards: {Necrotic Ooze: {tapped: true}}}
---
title: Primal Clay's chosen form is copied by a token
players:
  - {name: Alex, hand: [Primal Clay, Cackling Counterpart], battlefield: [7 Island]}
  - name: Bianca
steps:
  - {cast: Primal Clay, by: Alex}
  - {resolve: all, choices: [{by: Alex, mode: 2}]}
  - expect: {cards: {Primal Clay: {power: 2, toughness: 2, keywords: [flying]}}}
  - {cast: Cackling Counterpart, by: Alex, targets: [Primal Clay]}
  - {resolve: all, choices: [{by: Alex, mode: 1}]}
  - expect: {count: [{name: Primal Clay, power: 3, keywords: [flying], is: 1}]}
---
title: Heartseeker is unattached to pay for the ability that it gives
players:
  - {name: Alex, battlefield: [Grizzly Bears, {card: Heartseeker, attached_to: Grizzly Bears}]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {activate: Grizzly Bears, by: Alex, targets: [Hill Giant]}
  - expect: {cards: {Grizzly Bears: {power: 2, tapped: true}}}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}, Heartseeker: {zone: battlefield}}}
---
title: Deadly Wanderings helps a creature only while it is the only one
players:
  - {name: Alex, battlefield: [Deadly Wanderings, Grizzly Bears], hand: [Memnite]}
  - name: Bianca
steps:
  - expect: {cards: {Grizzly Bears: {power: 4, keywords: [deathtouch, lifelink]}}}
  - {cast: Memnite, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 2, keywords: []}, Memnite: {power: 1}}}
---
title: Defensive Maneuvers helps every creature of the type that is chosen
players:
  - {name: Alex, battlefield: [Grizzly Bears, Hill Giant, 4 Plains], hand: [Defensive Maneuvers]}
  - {name: Bianca, battlefield: [Balduvian Bears]}
steps:
  - {cast: Defensive Maneuvers, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: Bear}]}
  - expect: {cards: {Grizzly Bears: {toughness: 6}, Balduvian Bears: {toughness: 6}, Hill Giant: {toughness: 3}}}
---
title: Golem Artisan gives the keyword that is named
players:
  - {name: Alex, battlefield: [Golem Artisan, 2 Plains]}
  - name: Bianca
steps:
  - {activate: Golem Artisan, by: Alex, ability: your choice, targets: [Golem Artisan]}
  - {resolve: all, choices: [{by: Alex, name: trample}]}
  - expect: {cards: {Golem Artisan: {keywords: [trample]}}}
---
title: Mul Daya Channelers goes by the top card of the library
players:
  - {name: Alex, battlefield: [Mul Daya Channelers], library: [Hill Giant, Forest]}
  - {name: Bianca, battlefield: [Millstone, 2 Island]}
steps:
  - expect: {cards: {Mul Daya Channelers: {power: 5}}}
  - {activate: Millstone, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect: {cards: {Mul Daya Channelers: {power: 2}}}
---
title: Xantcha enters under an opponent's control
players:
  - {name: Alex, battlefield: [2 Swamp, Mountain], hand: [{card: "Xantcha, Sleeper Agent", as: agent}]}
  - name: Bianca
steps:
  - {cast: agent, by: Alex}
  - resolve: all
  - expect: {cards: {agent: {controller: Bianca}}}
---
title: Bane of the Living remembers the X of its morph cost
players:
  - {name: Alex, battlefield: [{card: Bane of the Living, face_down: true}, 4 Swamp]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {special: Bane of the Living, by: Alex, x: 2}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {toughness: 1}, Bane of the Living: {power: 2}}}
---
title: Uthros Research Craft is a creature from twelve charge counters
players:
  - {name: Alex, battlefield: [{card: Uthros Research Craft, counters: {charge: 9}}, Hill Giant]}
  - name: Bianca
steps:
  - expect: {cards: {Uthros Research Craft: {types: [Artifact], keywords: []}}}
  - {activate: Uthros Research Craft, by: Alex, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Uthros Research Craft: {types: [Artifact, Creature], keywords: [flying], power: 1, toughness: 8}}}
---
title: Benalish Hero's controller divides the damage of the creature that it blocks
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, battlefield: [Benalish Hero, Wall of Stone]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - block: {Benalish Hero: Hill Giant, Wall of Stone: Hill Giant}
    by: Bianca
    choices: [{by: Alex, order: [Benalish Hero, Wall of Stone], if_asked: true}]
  - {advance: end-combat, choices: [{by: Bianca, assign: {Wall of Stone: 3}}]}
  - expect: {cards: {Benalish Hero: {zone: battlefield}, Wall of Stone: {damage: 3}}}
---
title: Sphere of Safety charges each attacker for each enchantment
players:
  - {name: Alex, battlefield: [Grizzly Bears, Hill Giant, 3 Forest]}
  - {name: Bianca, battlefield: [Sphere of Safety, Glorious Anthem]}
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex, refused: true}
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - expect: {count: [{name: Forest, tapped: true, is: 2}]}
---
title: Sea Serpent attacks only the opponent who has an Island
players:
  - {name: Alex, battlefield: [Sea Serpent, Island]}
  - {name: Bianca, battlefield: [Forest]}
  - {name: Carissa, battlefield: [Island]}
steps:
  - {attack: {Sea Serpent: Bianca}, by: Alex, refused: true}
  - {attack: {Sea Serpent: Carissa}, by: Alex}
  - advance: end-combat
  - expect: {players: {Carissa: {life: 15}}}
---
title: Heartwood Dryad blocks a creature with shadow, which Grizzly Bears can't
players:
  - {name: Alex, battlefield: [Soltari Foot Soldier]}
  - {name: Bianca, battlefield: [Heartwood Dryad, Grizzly Bears]}
steps:
  - {attack: {Soltari Foot Soldier: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Soltari Foot Soldier}, by: Bianca, refused: true}
  - {block: {Heartwood Dryad: Soltari Foot Soldier}, by: Bianca}
  - advance: end-combat
  - expect: {cards: {Soltari Foot Soldier: {zone: graveyard}}}
---
title: Quagmire lets a creature with swampwalk be blocked
players:
  - {name: Alex, battlefield: [Bog Wraith]}
  - {name: Bianca, battlefield: [Quagmire, Swamp, Grizzly Bears]}
steps:
  - {attack: {Bog Wraith: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Bog Wraith}, by: Bianca}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 20}}, cards: {Grizzly Bears: {zone: graveyard}}}
---
title: Each land that Liege of the Tangle wakes stays a creature while it has its own counter
players:
  - {name: Alex, battlefield: [Liege of the Tangle, Forest, Island, Vampire Hexmage]}
  - name: Bianca
steps:
  - {attack: {Liege of the Tangle: Bianca}, by: Alex}
  - advance: main-2
    choices: [{by: Alex, pick: [Forest, Island]}, {by: Alex, accept: true}]
  - {activate: Vampire Hexmage, by: Alex, targets: [Forest]}
  - resolve: all
  - expect: {cards: {Forest: {types: [Land]}, Island: {types: [Land, Creature], power: 8}}}
---
title: Giant Beaver's trigger needs it to be saddled
players:
  - {name: Alex, battlefield: [Giant Beaver, Hill Giant, Grizzly Bears]}
  - name: Bianca
steps:
  - activate: Giant Beaver
    by: Alex
    choices: [{by: Alex, pick: [Grizzly Bears], refused: true}, {by: Alex, pick: [Hill Giant]}]
  - resolve: all
  - {attack: {Giant Beaver: Bianca}, by: Alex, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Hill Giant: {tapped: true, counters: {+1/+1: 1}}}}
