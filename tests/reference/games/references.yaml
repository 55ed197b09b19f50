# What "it", "that creature", "other" and "that many" refer to. Expected values come from the cards' text.
---
title: That creature is the one that a Sliver dealt damage to
players:
  - {name: Alex, battlefield: [Toxin Sliver]}
  - {name: Bianca, battlefield: [Wall of Stone]}
steps:
  - {attack: {Toxin Sliver: Bianca}, by: Alex}
  - {block: {Wall of Stone: Toxin Sliver}, by: Bianca}
  - advance: end
  - expect: {cards: {Toxin Sliver: {zone: battlefield}, Wall of Stone: {zone: graveyard}}}
---
title: That spell or ability is the one that targets Frost Titan
players:
  - {name: Alex, hand: [Unsummon], battlefield: [Island]}
  - {name: Bianca, battlefield: [Frost Titan]}
steps:
  - {cast: Unsummon, by: Alex, targets: [Frost Titan]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - expect: {cards: {Frost Titan: {zone: battlefield}, Unsummon: {zone: graveyard}}}
---
title: That player or planeswalker is not the creature named after it
players:
  - {name: Alex, hand: [Searing Blaze, Forest], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Serra Angel]}
steps:
  - {play: Forest, by: Alex}
  - {cast: Searing Blaze, by: Alex, targets: [Bianca, Serra Angel]}
  - resolve: all
  - expect: {players: {Bianca: {life: 17}}, cards: {Serra Angel: {damage: 3}}}
---
title: Each Wolf deals damage to that creature, and not to itself
players:
  - {name: Alex, hand: [Moonlight Hunt], battlefield: [2 Forest, Timber Wolves]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Moonlight Hunt, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {damage: 1}, Timber Wolves: {zone: battlefield}}}
---
title: X is the power of the creature that deals the damage
players:
  - {name: Alex, hand: [Self-Destruct], battlefield: [2 Mountain, Hill Giant]}
  - {name: Bianca, battlefield: [Serra Angel]}
steps:
  - {cast: Self-Destruct, by: Alex, targets: [Hill Giant, Serra Angel]}
  - resolve: all
  - expect: {cards: {Serra Angel: {damage: 3}, Hill Giant: {zone: graveyard}}}
---
title: Martyr's Bond goes by the types of what died
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, Martyr's Bond, Grizzly Bears]}
  - {name: Bianca, battlefield: [Hill Giant, Glorious Anthem]}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Bianca, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Hill Giant: {zone: graveyard}, Glorious Anthem: {zone: battlefield}}}
---
title: All other creatures are those that were not chosen
players:
  - {name: Alex, hand: [Slaughter the Strong], battlefield: [3 Plains, Grizzly Bears]}
  - {name: Bianca, battlefield: [Hill Giant, Serra Angel]}
steps:
  - {cast: Slaughter the Strong, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}, {by: Bianca, pick: [Hill Giant]}]}
  - expect:
      cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}, Serra Angel: {zone: graveyard}}
---
title: Other Orcs are other than the General, and not than the one sacrificed
players:
  - {name: Alex, battlefield: [Orc General, Raging Goblin, Orcish Captain]}
  - {name: Bianca}
steps:
  - {activate: Orc General, by: Alex, choices: [{by: Alex, pick: [Raging Goblin]}]}
  - resolve: all
  - expect: {cards: {Orc General: {power: 2}, Orcish Captain: {power: 2}}}
---
title: That many is the number discarded, when it was up to two
players:
  - {name: Alex, hand: ["Sokka, Bold Boomeranger", Shock, Unsummon], battlefield: [Island, Mountain], library: [3 Forest]}
  - {name: Bianca}
steps:
  - {cast: "Sokka, Bold Boomeranger", by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock, Unsummon]}]}
  - expect: {players: {Alex: {hand: 2}}}
---
title: A second "that many" is still the damage
players:
  - {name: Alex, battlefield: ["Szadek, Lord of Secrets", Hardened Scales]}
  - {name: Bianca, library: [10 Forest]}
steps:
  - {attack: {"Szadek, Lord of Secrets": Bianca}, by: Alex}
  - advance: end
  - expect: {players: {Bianca: {life: 20, graveyard: 5}}, cards: {"Szadek, Lord of Secrets": {power: 11}}}
---
title: A permanent put into a graveyard this way is as it last was
players:
  - {name: Alex, hand: [Terastodon], battlefield: [8 Forest]}
  - {name: Bianca, battlefield: [Island]}
steps:
  - {cast: Terastodon, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Island]}, {by: Alex, accept: true}]}
  - expect: {count: [{controller: Bianca, power: 3, is: 1}]}
---
title: A sentence about what a delayed trigger returns waits with it
players:
  - {name: Alex, battlefield: ["Obzedat, Ghost Council"], library: [3 Forest]}
  - {name: Bianca, library: [3 Forest]}
steps:
  - advance: end
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - advance: {turn: Bianca, step: upkeep}
  - {advance: {turn: Alex, step: draw}, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - expect: {cards: {"Obzedat, Ghost Council": {zone: battlefield, keywords: [haste]}}}
---
title: A pronoun after a reflexive trigger's target means that target
players:
  - {name: Alex, hand: [Forest], battlefield: [{card: Earthbender Ascension, counters: {quest: 3}}, Hill Giant]}
  - {name: Bianca}
steps:
  - {play: Forest, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Hill Giant: {power: 4, keywords: [trample]}}}
---
title: What Daredevil lets you play is the exiled card, though he was named after it
players:
  - {name: Alex, battlefield: ["Daredevil, Fearless Fighter"], library: [Forest]}
  - {name: Bianca}
steps:
  - {attack: {"Daredevil, Fearless Fighter": Bianca}, by: Alex}
  - advance: main-2
  - {play: Forest, by: Alex}
  - expect: {cards: {Forest: {zone: battlefield}}}
