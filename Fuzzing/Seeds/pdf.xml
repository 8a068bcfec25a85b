<page height="900"><fontspec id="0" size="15" family="Arial"/><fontspec id="1" size="21" family="Courier"/>
<text top="120" left="100" width="90" height="20" font="0"><b>1 Lids</b></text>
<text top="150" left="100" width="300" height="14" font="0">A lid MUST be of this ther-</text>
<text top="168" left="100" width="90" height="14" font="0">mal kind:</text>
<text top="190" left="120" width="8" height="14" font="0">•</text>
<text top="190" left="140" width="60" height="14" font="1">tin &amp; zinc</text>
<text top="220" left="100" width="90" height="14" font="0">Table 1 Parts</text>
<text top="250" left="100" width="30" height="14" font="0">lid</text>
<text top="250" left="300" width="90" height="14" font="0">It MAY shine</text>
<text top="850" left="300" width="9" height="14" font="0">1</text>
<page height="900">
<text top="120" left="100" width="90" height="14" font="0">and glow.</text>
<text top="850" left="300" width="9" height="14" font="0">2</text>
