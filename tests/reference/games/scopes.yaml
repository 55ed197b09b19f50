# How far an "if", a "may", a duration or a qualifier reaches. Expected values come from the cards' text.
---
title: A card that Risen Reef does not put onto the battlefield goes to the hand
players:
  - {name: Alex, hand: [Risen Reef], battlefield: [2 Forest, Island], library: [Shock]}
  - {name: Bianca}
steps:
  - {cast: Risen Reef, by: Alex}
  - resolve: all
  - expect: {cards: {Shock: {zone: hand}}}
---
title: Otherwise covers a card that Matter Reshaper's controller declines
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, Matter Reshaper], library: [Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Matter Reshaper]}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Grizzly Bears: {zone: hand}}}
---
title: Declining what may be done instead leaves the first instruction
players:
  - {name: Alex, hand: [Expel from Orazca], battlefield: [10 Island]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Expel from Orazca, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Hill Giant: {zone: hand}}}
---
title: Wolf Strike deals its damage when it is not night
players:
  - {name: Alex, hand: [Wolf Strike], battlefield: [3 Forest, Grizzly Bears]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Wolf Strike, by: Alex, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {damage: 2}}}
---
title: If they do means that they paid
players:
  - {name: Alex, hand: [Shock], battlefield: [3 Mountain]}
  - {name: Bianca, hand: [Divert Disaster], battlefield: [2 Island]}
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Divert Disaster, by: Bianca, targets: [Shock]}
branches:
  - name: paid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {players: {Bianca: {life: 18}}, count: [{controller: Bianca, token: Lander, is: 1}]}
  - name: not paid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {players: {Bianca: {life: 20}}, count: [{controller: Bianca, token: Lander, is: 0}]}
---
title: Mana and a sacrifice that are offered together are one cost
players:
  - {name: Alex, battlefield: [Sokenzan Smelter, Ornithopter]}
  - {name: Bianca}
steps:
  - {advance: end, choices: [{by: Alex, accept: false, if_asked: true}]}
  - expect: {cards: {Ornithopter: {zone: battlefield}}, count: [{token: Construct, is: 0}]}
---
title: Choosing creatures and then not paying does not untap them
players:
  - {name: Alex, battlefield: [Magnetic Mountain]}
  - {name: Bianca, battlefield: [{card: Air Elemental, tapped: true}], library: [Forest]}
steps:
  - advance: {turn: Bianca, step: upkeep}
  - resolve: all
    choices: [{by: Bianca, accept: true}, {by: Bianca, pick: [Air Elemental]}, {by: Bianca, accept: false, if_asked: true}]
  - expect: {cards: {Air Elemental: {tapped: true}}}
---
title: One duration at the end of a sentence is for both its halves
players:
  - {name: Alex, battlefield: ["Agrus Kos, Wojek Veteran"]}
  - {name: Bianca}
steps:
  - {attack: {"Agrus Kos, Wojek Veteran": Bianca}, by: Alex}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {players: {Bianca: {life: 15}}, cards: {"Agrus Kos, Wojek Veteran": {power: 3, toughness: 3}}}
---
title: Only the creatures need flying to block Elven Riders, and not the Walls
players:
  - {name: Alex, battlefield: [Elven Riders]}
  - {name: Bianca, battlefield: [Wall of Stone, Hill Giant]}
steps:
  - {attack: {Elven Riders: Bianca}, by: Alex}
  - {block: {Hill Giant: Elven Riders}, by: Bianca, refused: true}
  - {block: {Wall of Stone: Elven Riders}, by: Bianca}
  - advance: end
  - expect: {players: {Bianca: {life: 20}}}
---
title: Exhaustion holds a land that its player got afterwards
players:
  - {name: Alex, hand: [Exhaustion], battlefield: [3 Island]}
  - {name: Bianca, battlefield: [Evolving Wilds], library: [Forest, Swamp]}
steps:
  - {cast: Exhaustion, by: Alex, targets: [Bianca]}
  - resolve: all
  - {activate: Evolving Wilds, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Forest]}]}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Forest: {zone: battlefield, tapped: true}}}
---
title: An ability that may be activated only in the graveyard works there
players:
  - {name: Alex, graveyard: [Carrionette], battlefield: [4 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {activate: Carrionette, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Bianca, accept: false, if_asked: true}]}
  - expect: {cards: {Carrionette: {zone: exile}, Hill Giant: {zone: exile}}}
---
title: What your opponents control is counted together
players:
  - {name: Alex, battlefield: [Erebos's Titan]}
  - {name: Bianca}
  - {name: Carlos, battlefield: [Hill Giant]}
steps:
  - expect: {cards: {Erebos's Titan: {keywords: []}}}
---
title: One or more creatures dealing damage to a player triggers for each such player
players:
  - {name: Alex, battlefield: ["Grazilaxx, Illithid Scholar", Hill Giant, Grizzly Bears], library: [4 Forest]}
  - {name: Bianca}
  - {name: Carlos}
steps:
  - {attack: {"Grazilaxx, Illithid Scholar": Bianca, Hill Giant: Bianca, Grizzly Bears: Carlos}, by: Alex}
  - advance: end
  - expect: {players: {Alex: {hand: 2}}}
---
title: Deicide causes no shuffle when the exiled card is no God
players:
  - {name: Alex, hand: [Deicide], battlefield: [2 Plains]}
  - {name: Bianca, battlefield: [Glorious Anthem]}
steps:
  - {cast: Deicide, by: Alex, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {players: {Bianca: {exile: 1, shuffled: false}}}
---
title: Deicide causes a shuffle after the search for a God
players:
  - {name: Alex, hand: [Deicide], battlefield: [2 Plains]}
  - name: Bianca
    battlefield: [{card: "Purphoros, God of the Forge", as: god}]
    library: [{card: "Purphoros, God of the Forge", as: spare}, Shock]
steps:
  - {cast: Deicide, by: Alex, targets: [god]}
  - {resolve: all, choices: [{by: Alex, pick: [spare]}]}
  - expect: {players: {Bianca: {exile: 2, shuffled: true}}}
