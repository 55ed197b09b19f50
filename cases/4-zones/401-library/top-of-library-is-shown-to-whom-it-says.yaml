format: 1
id: top-of-library-is-shown-to-whom-it-says
title: Future Sight shows everyone the top card and no other, and Precognition Field shows only its controller
rules:
  2026-04: ["401.5"]
players:
  - {name: Alex, battlefield: [Future Sight], library: [Shock, Fog], hand: [Murder]}
  - {name: Bianca, battlefield: [Precognition Field], library: [Hill Giant, Memnite]}
steps:
  - expect:
      cards:
        Shock: {visible_to: [Alex, Bianca]}
        Fog: {visible_to: []}
        Murder: {visible_to: [Alex]}
        Hill Giant: {visible_to: [Bianca]}
  - advance: {turn: Bianca, step: draw}
  - expect: {cards: {Memnite: {visible_to: [Bianca]}, Hill Giant: {zone: hand}}}
