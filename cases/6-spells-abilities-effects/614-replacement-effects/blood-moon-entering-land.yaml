format: 1
id: blood-moon-entering-land
title: Under Blood Moon, a nonbasic land that says it enters tapped enters untapped
rules:
  2026-04: ["614.12"]
notes: >-
  Continuous effects that would apply to the land on the battlefield count, and Blood Moon takes the
  ability away. For the old result see blood-moon-entering-land-2008.
players:
  - name: Alex
    hand: [Secluded Steppe]
  - name: Bianca
    battlefield: [Blood Moon]
steps:
  - play: Secluded Steppe
    by: Alex
  - expect:
      cards:
        Secluded Steppe: {zone: battlefield, tapped: false}
