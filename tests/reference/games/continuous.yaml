# Expected values come from the rules and the cards' text.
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
