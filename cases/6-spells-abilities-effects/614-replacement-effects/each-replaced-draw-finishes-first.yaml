format: 1
id: each-replaced-draw-finishes-first
title: Forbidden Crypt finishes replacing one draw before the next is replaced
rules:
  2008-10: ["419.6h"]
  2026-04: ["614.11a", "121.6b"]
notes: The draw step first shows that the Crypt works on a single draw.
game: {step: upkeep}
players:
  - name: Alex
    hand: [Divination]
    battlefield: [Forbidden Crypt, 3 Island]
    graveyard: [Grizzly Bears, Hill Giant, Craw Wurm, Serra Angel]
  - name: Bianca
setup:
  - advance: main-1
    choices:
      - {by: Alex, pick: [Serra Angel]}
steps:
  - cast: Divination
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
      - by: Alex
        pick: [Hill Giant]
        expect:
          players:
            Alex: {hand: [Serra Angel, Grizzly Bears]}
  - expect:
      players:
        Alex: {hand: [Serra Angel, Grizzly Bears, Hill Giant], library: 20}
