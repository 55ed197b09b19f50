format: 1
name: Mistrise Village
types: [Land]
text: |-
  This land enters tapped unless you control a Mountain or a Forest.
  {T}: Add {U}.
  {U}, {T}: The next spell you cast this turn can't be countered.
