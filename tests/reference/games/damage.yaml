# Dealing, assigning and preventing damage, and life totals.
---
title: Absorb prevents one of each source's damage (702.64a)
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Bianca, battlefield: [Lymph Sliver]}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Lymph Sliver]}
  - resolve: all
  - expect: {cards: {Lymph Sliver: {zone: battlefield, damage: 2}}}
---
title: Poisonous is a trigger on combat damage to a player (702.70a)
players:
  - {name: Alex, battlefield: [Virulent Sliver]}
  - {name: Bianca}
steps:
  - {attack: {Virulent Sliver: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 19, poison: 1}}}
---
title: Doran's creatures assign damage by toughness
players:
  - {name: Alex, battlefield: ["Doran, the Siege Tower"]}
  - {name: Bianca}
steps:
  - {attack: {"Doran, the Siege Tower": Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 15}}}
---
title: Ophidian draws a card in place of its damage
players:
  - {name: Alex, battlefield: [Ophidian]}
  - {name: Bianca}
steps:
  - {attack: {Ophidian: Bianca}, by: Alex}
  - {advance: end-combat, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Bianca: {life: 20}, Alex: {hand: 1}}}
---
title: Hellrider hits whom the creature attacks
players:
  - {name: Alex, battlefield: [Hellrider, Grizzly Bears]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {attack: {Grizzly Bears: Carissa}, by: Alex}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}, Carissa: {life: 19}}}
---
title: Hydra Omnivore spares the opponent that it has already hit
players:
  - {name: Alex, battlefield: [Hydra Omnivore]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {attack: {Hydra Omnivore: Carissa}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 12}, Carissa: {life: 12}}}
---
title: Gustcloak Runner leaves combat untapped
players:
  - {name: Alex, battlefield: [Gustcloak Runner]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {attack: {Gustcloak Runner: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Gustcloak Runner}, by: Bianca}
  - {advance: end-combat, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Gustcloak Runner: {zone: battlefield, tapped: false}, Grizzly Bears: {damage: 0}}}
---
title: Deflecting Palm sends back only what it prevents (615.5, 615.12)
players:
  - {name: Alex, hand: [Lightning Bolt, Skullcrack], battlefield: [3 Mountain]}
  - {name: Bianca, hand: [Deflecting Palm], battlefield: [Mountain, Plains]}
branches:
  - name: prevented
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
      - {cast: Deflecting Palm, by: Bianca}
      - {resolve: all, choices: [{by: Bianca, pick: [Lightning Bolt]}]}
      - expect: {players: {Alex: {life: 17}, Bianca: {life: 20}}}
  - name: unpreventable
    steps:
      - {cast: Skullcrack, by: Alex, targets: [Bianca]}
      - {cast: Deflecting Palm, by: Bianca}
      - {resolve: all, choices: [{by: Bianca, pick: [Skullcrack]}]}
      - expect: {players: {Alex: {life: 20}, Bianca: {life: 17}}}
---
title: Phytohydra's counters come in place of the damage
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Bianca, battlefield: [Phytohydra]}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Phytohydra]}
  - resolve: all
  - expect: {cards: {Phytohydra: {power: 4, damage: 0}}}
---
title: Soul Conduit exchanges two life totals (701.12c)
players:
  - {name: Alex, life: 4, battlefield: [Soul Conduit, 6 Swamp]}
  - {name: Bianca}
steps:
  - {activate: Soul Conduit, by: Alex, targets: [Alex, Bianca]}
  - resolve: all
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 4}}}
