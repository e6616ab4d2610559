<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>topicwalk sample</sitename>
    <dbname>samplewiki</dbname>
    <base>https://en.wikipedia.org/wiki/Main_Page</base>
    <generator>MediaWiki 1.43</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Special</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="2" case="first-letter">User</namespace>
      <namespace key="3" case="first-letter">User talk</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="7" case="first-letter">File talk</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki talk</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="11" case="first-letter">Template talk</namespace>
      <namespace key="12" case="first-letter">Help</namespace>
      <namespace key="13" case="first-letter">Help talk</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
      <namespace key="15" case="first-letter">Category talk</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Apple Inc.</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="935" sha1="cak2m6c8nfy6ev159mb1uu9d7sm2vnb" xml:space="preserve">{{Infobox company
| industry = [[Consumer electronics]]
| founded = 1976
| founders = [[Steve Jobs]], Steve Wozniak, Ronald Wayne
| headquarters = Cupertino, [[California]]
| products = [[iPhone]], Mac, iPad
}}
'''Apple Inc.''' is an American technology company that designs [[computer]]s, [[smartphone]]s and [[software]]. [[Steve Jobs]] and two partners founded '''Apple''' in [[California]] in 1976.&lt;ref&gt;{{cite book |last=Isaacson |first=Walter |title=Steve Jobs |publisher=Simon &amp; Schuster |year=2011}}&lt;/ref&gt; The company sells the [[iPhone]], the iPad and the Mac, designs its own [[Integrated circuit|chips]] and runs an app store for developers. Its rivals include [[Microsoft]], [[Google]] and [[Samsung Electronics|Samsung]].

== References ==
{{Reflist}}

[[Category:Technology companies of the United States]]
[[Category:Computer hardware companies]]
[[Category:Software companies]]
[[Category:Companies established in 1976]]</text>
      <sha1>cak2m6c8nfy6ev159mb1uu9d7sm2vnb</sha1>
    </revision>
  </page>
  <page>
    <title>Microsoft</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="792" sha1="6pk4d8rbxrc8wl0n5g2zh9faex4fww2" xml:space="preserve">{{Infobox company
| industry = [[Software]]
| founded = 1975
| founders = [[Bill Gates]], Paul Allen
| headquarters = Redmond, [[Washington (state)|Washington]]
| products = [[Microsoft Windows|Windows]], Office, Azure
}}
'''Microsoft''' is an American technology company that makes [[software]] for businesses and homes. [[Bill Gates]] and Paul Allen founded it in 1975, and it is based near [[Seattle]] in [[Washington (state)|Washington]]. Its products include the [[Microsoft Windows|Windows]] [[operating system]], Office and the Azure [[cloud computing]] service. The company competes with [[Apple Inc.|Apple]], [[Google]] and [[Amazon (company)|Amazon]].

[[Category:Technology companies of the United States]]
[[Category:Software companies]]
[[Category:Companies established in 1975]]</text>
      <sha1>6pk4d8rbxrc8wl0n5g2zh9faex4fww2</sha1>
    </revision>
  </page>
  <page>
    <title>Google</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="789" sha1="5l834vc5reatyjq8eg1razu0wwy7yym" xml:space="preserve">{{Infobox company
| industry = [[Internet]]
| founded = 1998
| founders = Larry Page, Sergey Brin
| headquarters = Mountain View, [[California]]
| products = Search, [[Android (operating system)|Android]], Chrome
}}
'''Google''' is an American technology company best known for its [[search engine]]. It was founded in [[California]] in 1998 and earns most of its revenue from online advertising. Google develops the [[Android (operating system)|Android]] [[operating system]], the Chrome browser and [[artificial intelligence]] [[software]]. It competes with [[Apple Inc.|Apple]] in phones and with [[Microsoft]] and [[Amazon (company)|Amazon]] in [[cloud computing]].

[[Category:Technology companies of the United States]]
[[Category:Internet companies]]
[[Category:Software companies]]</text>
      <sha1>5l834vc5reatyjq8eg1razu0wwy7yym</sha1>
    </revision>
  </page>
  <page>
    <title>Amazon (company)</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="683" sha1="mo9vb6av7m2wu6ba5b9u0t0e02fzquj" xml:space="preserve">{{Infobox company
| industry = Online retail, [[cloud computing]]
| founded = 1994
| founders = [[Jeff Bezos]]
| headquarters = [[Seattle]], [[Washington (state)|Washington]]
| products = Kindle, Alexa
}}
'''Amazon''' is an American technology company that runs an online store and rents out [[computer]] servers. [[Jeff Bezos]] founded it near [[Seattle]] in 1994 to sell books over the [[Internet]]. The company ships goods to customers from large warehouses. Its [[cloud computing]] business stores data and runs [[software]] for other firms, in competition with [[Microsoft]] and [[Google]].

[[Category:Technology companies of the United States]]
[[Category:Internet companies]]</text>
      <sha1>mo9vb6av7m2wu6ba5b9u0t0e02fzquj</sha1>
    </revision>
  </page>
  <page>
    <title>IBM</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="684" sha1="q2du577fbftez41apmx3da0dos6uk8r" xml:space="preserve">{{Infobox company
| industry = Information technology
| founded = 1911
| headquarters = Armonk, New York
| products = Mainframes, [[software]]
}}
'''IBM''' ('''International Business Machines''') is an American technology company that sells mainframe [[computer]]s, [[software]] and services to businesses. Its personal computer of 1981 used a processor from [[Intel]] and an [[operating system]] from [[Microsoft]], and became a standard that other companies copied. IBM's researchers work on [[Integrated circuit|chips]] and [[artificial intelligence]].

[[Category:Technology companies of the United States]]
[[Category:Computer hardware companies]]
[[Category:Software companies]]</text>
      <sha1>q2du577fbftez41apmx3da0dos6uk8r</sha1>
    </revision>
  </page>
  <page>
    <title>Intel</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="653" sha1="2vzidgvntqppelip6m0rrkwxz1fwglx" xml:space="preserve">{{Infobox company
| industry = Semiconductors
| founded = 1968
| founders = Gordon Moore, Robert Noyce
| headquarters = Santa Clara, [[California]]
| products = Processors
}}
'''Intel''' is an American technology company that designs and manufactures [[Integrated circuit|chips]]. Founded in [[Silicon Valley]] in 1968, it supplied the processor of the first [[IBM]] personal [[computer]]. Its processors power many laptops and servers that run [[Microsoft Windows|Windows]] or [[Linux]]. [[Apple Inc.|Apple]] used them in the Mac before designing its own.

[[Category:Technology companies of the United States]]
[[Category:Computer hardware companies]]</text>
      <sha1>2vzidgvntqppelip6m0rrkwxz1fwglx</sha1>
    </revision>
  </page>
  <page>
    <title>Samsung Electronics</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="596" sha1="4rfve0eeytw828xbaf13vzvp34y6lf5" xml:space="preserve">{{Infobox company
| industry = [[Consumer electronics]]
| founded = 1969
| headquarters = Suwon, South Korea
| products = Galaxy phones, televisions, memory
}}
'''Samsung Electronics''' is a South Korean technology company that makes [[smartphone]]s, televisions and memory [[Integrated circuit|chips]]. Its Galaxy phones run [[Google]]'s [[Android (operating system)|Android]] and compete with the [[iPhone]]. The company also supplies screens and other parts to rival makers of devices, including [[Apple Inc.|Apple]].

[[Category:Technology companies]]
[[Category:Computer hardware companies]]</text>
      <sha1>4rfve0eeytw828xbaf13vzvp34y6lf5</sha1>
    </revision>
  </page>
  <page>
    <title>Steve Jobs</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="580" sha1="3rd2broxio4rhto94fy8aeeuzufyhnb" xml:space="preserve">{{Infobox person
| birth_date = {{birth date|1955|2|24}}
| birth_place = San Francisco, [[California]]
| occupation = Entrepreneur
| known_for = [[Apple Inc.|Apple]]
}}
'''Steve Jobs''' (1955–2011) was an American entrepreneur who co-founded [[Apple Inc.|Apple]] in [[Silicon Valley]]. He introduced the Macintosh [[computer]] in 1984, left the company the next year and returned in 1997. As chief executive he launched the iPod, the [[iPhone]] and the iPad. He was both a partner and a rival of [[Bill Gates]].

[[Category:Technology company founders]]
[[Category:1955 births]]</text>
      <sha1>3rd2broxio4rhto94fy8aeeuzufyhnb</sha1>
    </revision>
  </page>
  <page>
    <title>Bill Gates</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="643" sha1="r6dcblax453k8bv0bzwuxqmnjyru1u9" xml:space="preserve">{{Infobox person
| birth_date = {{birth date|1955|10|28}}
| birth_place = [[Seattle]]
| occupation = Entrepreneur, philanthropist
| known_for = [[Microsoft]]
}}
'''Bill Gates''' (born 1955) is an American entrepreneur who co-founded the [[software]] company [[Microsoft]]. Born in [[Seattle]], he wrote programs as a schoolboy and left university to start the business. Under Gates the company supplied an [[operating system]] to [[IBM]] and made [[Microsoft Windows|Windows]] the standard on personal [[computer]]s. He later turned to philanthropy.

[[Category:Technology company founders]]
[[Category:1955 births]]
[[Category:Living people]]</text>
      <sha1>r6dcblax453k8bv0bzwuxqmnjyru1u9</sha1>
    </revision>
  </page>
  <page>
    <title>Jeff Bezos</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="589" sha1="ahwkevoihntrjw2nu7qo80ymfb9omal" xml:space="preserve">{{Infobox person
| birth_date = {{birth date|1964|1|12}}
| birth_place = Albuquerque
| occupation = Entrepreneur
| known_for = [[Amazon (company)|Amazon]]
}}
'''Jeff Bezos''' (born 1964) is an American entrepreneur who founded [[Amazon (company)|Amazon]]. He left a finance job in [[New York City|New York]] to sell books on the [[Internet]] from a garage near [[Seattle]]. As chief executive he expanded the company into general retail, devices and [[cloud computing]]. He also founded the [[rocket]] maker Blue Origin.

[[Category:Technology company founders]]
[[Category:Living people]]</text>
      <sha1>ahwkevoihntrjw2nu7qo80ymfb9omal</sha1>
    </revision>
  </page>
  <page>
    <title>IPhone</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="469" sha1="by9f3tkgnrk1wvjym3ywo7dfog0dyh8" xml:space="preserve">{{lowercase title}}
The '''iPhone''' is a line of [[smartphone]]s made by [[Apple Inc.|Apple]]. [[Steve Jobs]] presented the first model in 2007, with a touch screen in place of a keyboard. The phone runs the iOS [[operating system]] on [[Integrated circuit|chips]] that the company designs, and users install apps from its store. It competes with [[Android (operating system)|Android]] devices from [[Samsung Electronics|Samsung]] and others.

[[Category:Smartphones]]</text>
      <sha1>by9f3tkgnrk1wvjym3ywo7dfog0dyh8</sha1>
    </revision>
  </page>
  <page>
    <title>Smartphone</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="404" sha1="iwu7pce16fwkh6dx8h9w5h39x522683" xml:space="preserve">A '''smartphone''' is a mobile phone that works as a small [[computer]]. It has a touch screen, a camera and a connection to the [[Internet]], and runs [[software]] called apps. Nearly all smartphones are either an [[iPhone]] from [[Apple Inc.|Apple]] or a device that runs [[Google]]'s [[Android (operating system)|Android]], such as those from [[Samsung Electronics|Samsung]].

[[Category:Smartphones]]</text>
      <sha1>iwu7pce16fwkh6dx8h9w5h39x522683</sha1>
    </revision>
  </page>
  <page>
    <title>Consumer electronics</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="413" sha1="6lk4nk0v52pmn5cskfeihgbio3ql3ys" xml:space="preserve">'''Consumer electronics''' are electronic devices made for everyday use, such as televisions, [[smartphone]]s, cameras and personal [[computer]]s. They are built around [[Integrated circuit|chips]] and controlled by [[software]]. Large manufacturers include [[Apple Inc.|Apple]] and [[Samsung Electronics|Samsung]], which buy screens, batteries and other parts from many suppliers.

[[Category:Computer hardware]]</text>
      <sha1>6lk4nk0v52pmn5cskfeihgbio3ql3ys</sha1>
    </revision>
  </page>
  <page>
    <title>Computer</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="433" sha1="bmu9ma04i0gd038krv49r845316v3an" xml:space="preserve">A '''computer''' is a machine that processes data by following programs. Its hardware includes a processor, memory and storage, built from [[Integrated circuit|chips]]. An [[operating system]] manages the hardware and runs other [[software]]. Computers range from the [[smartphone]] and the laptop to the servers behind the [[Internet]]. [[IBM]] and [[Apple Inc.|Apple]] made early personal computers.

[[Category:Computer hardware]]</text>
      <sha1>bmu9ma04i0gd038krv49r845316v3an</sha1>
    </revision>
  </page>
  <page>
    <title>Integrated circuit</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="389" sha1="qhoozw4kn633xi3u0e3wp96c252p5t5" xml:space="preserve">An '''integrated circuit''', or '''chip''', is an electronic device made of many transistors on one piece of silicon. Chips serve as the processors and memory of every [[computer]] and [[smartphone]]. Manufacturers such as [[Intel]] and [[Samsung Electronics|Samsung]] print them on wafers in costly factories. The industry gave [[Silicon Valley]] its name.

[[Category:Computer hardware]]</text>
      <sha1>qhoozw4kn633xi3u0e3wp96c252p5t5</sha1>
    </revision>
  </page>
  <page>
    <title>Software</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="433" sha1="mqplrff05nh6rbtk5ab77swma2vlplp" xml:space="preserve">'''Software''' is the set of programs that tell a [[computer]] what to do. Developers write its code in a [[programming language]] such as [[Python (programming language)|Python]] or [[Java (programming language)|Java]]. An [[operating system]] runs the machine, while applications serve its users. Companies such as [[Microsoft]] sell licences, whereas open source software such as [[Linux]] is shared freely.

[[Category:Software]]</text>
      <sha1>mqplrff05nh6rbtk5ab77swma2vlplp</sha1>
    </revision>
  </page>
  <page>
    <title>Operating system</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="407" sha1="ijctecvymrb7cd2z8o5j5zpppa4kqdv" xml:space="preserve">An '''operating system''' is the [[software]] that manages a [[computer]]'s processor, memory, files and devices, and lets applications share them. [[Microsoft Windows|Windows]] is common on desktops and laptops, [[Linux]] on servers, and [[Android (operating system)|Android]] on [[smartphone]]s. [[Apple Inc.|Apple]] develops its own systems for the Mac and the [[iPhone]].

[[Category:Operating systems]]</text>
      <sha1>ijctecvymrb7cd2z8o5j5zpppa4kqdv</sha1>
    </revision>
  </page>
  <page>
    <title>Microsoft Windows</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="502" sha1="am8yyfilnuwpxefbhsrin1xqufwi1p3" xml:space="preserve">{{Infobox software
| developer = [[Microsoft]]
| release_date = 1985
| license = Proprietary
}}
'''Microsoft Windows''' is an [[operating system]] for personal [[computer]]s, developed by [[Microsoft]]. First released in 1985 under [[Bill Gates]], it lets users control [[software]] with a mouse, icons and menus. Most Windows laptops and desktops have used processors of [[Intel]]'s design. It competes with [[Linux]] and with [[Apple Inc.|Apple]]'s system for the Mac.

[[Category:Operating systems]]</text>
      <sha1>am8yyfilnuwpxefbhsrin1xqufwi1p3</sha1>
    </revision>
  </page>
  <page>
    <title>Android (operating system)</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="481" sha1="cx7nfde38k6bhbwwl077qpth7m699nh" xml:space="preserve">{{Infobox software
| developer = [[Google]]
| release_date = 2008
| license = Apache
}}
'''Android''' is an [[operating system]] for [[smartphone]]s and tablets, developed by [[Google]] on top of [[Linux]]. Manufacturers such as [[Samsung Electronics|Samsung]] install it on their devices, which compete with the [[iPhone]]. Developers have long written its apps in [[Java (programming language)|Java]], and users download them from an online store.

[[Category:Operating systems]]</text>
      <sha1>cx7nfde38k6bhbwwl077qpth7m699nh</sha1>
    </revision>
  </page>
  <page>
    <title>Linux</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="457" sha1="esjr762q86dx3qfwq9izv46i26lvjsc" xml:space="preserve">{{Infobox software
| developer = Linus Torvalds and others
| release_date = 1991
| license = GPL
}}
'''Linux''' is an open source [[operating system]] first released in 1991. Anyone may read and change its code, and developers at companies such as [[Intel]], [[IBM]] and [[Google]] contribute to the [[software]]. It runs most servers used for [[cloud computing]] and forms the core of [[Android (operating system)|Android]].

[[Category:Operating systems]]</text>
      <sha1>esjr762q86dx3qfwq9izv46i26lvjsc</sha1>
    </revision>
  </page>
  <page>
    <title>Programming language</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="374" sha1="egx2eix0i4pk8wmuzzc2w4k5gfhckqy" xml:space="preserve">A '''programming language''' is a notation in which developers write [[software]]. A compiler or an interpreter turns the code into instructions that a [[computer]] can run. Widely used languages include [[Python (programming language)|Python]], [[Java (programming language)|Java]] and C, each with libraries of code that programs share.

[[Category:Programming languages]]</text>
      <sha1>egx2eix0i4pk8wmuzzc2w4k5gfhckqy</sha1>
    </revision>
  </page>
  <page>
    <title>Python (programming language)</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="550" sha1="0x5m1sjf1flu097oeaajg5l2gd48an3" xml:space="preserve">{{Infobox programming language
| designer = Guido van Rossum
| release_date = 1991
| license = Python Software Foundation License
}}
'''Python''' is a [[programming language]] designed to make code easy to read. First released in 1991, it is open source [[software]] and runs on [[Linux]], [[Microsoft Windows|Windows]] and other systems. Developers use Python for websites, data analysis and [[artificial intelligence]]. Its programs are usually shorter than those written in [[Java (programming language)|Java]].

[[Category:Programming languages]]</text>
      <sha1>0x5m1sjf1flu097oeaajg5l2gd48an3</sha1>
    </revision>
  </page>
  <page>
    <title>Java (programming language)</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="494" sha1="8zro76kqmznwr92nz1n4jbf9oa5tgr7" xml:space="preserve">{{Infobox programming language
| designer = James Gosling
| release_date = 1995
| license = GPL
}}
'''Java''' is a [[programming language]] released by Sun Microsystems in 1995. Its code runs on a virtual machine, so the same program works on any [[operating system]]. Developers use Java for business [[software]] on servers and for [[Android (operating system)|Android]] apps. Like [[Python (programming language)|Python]], it is widely taught to students.

[[Category:Programming languages]]</text>
      <sha1>8zro76kqmznwr92nz1n4jbf9oa5tgr7</sha1>
    </revision>
  </page>
  <page>
    <title>Internet</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="376" sha1="2cxzezr7easkry3llyupwhvqfsmegmx" xml:space="preserve">The '''Internet''' is a global network that connects [[computer]]s and [[smartphone]]s. Data travels across it in packets, carrying websites, email and video between servers and users. Companies such as [[Google]] and [[Amazon (company)|Amazon]] built their businesses on online services, among them the [[search engine]] and [[cloud computing]].

[[Category:Online services]]</text>
      <sha1>2cxzezr7easkry3llyupwhvqfsmegmx</sha1>
    </revision>
  </page>
  <page>
    <title>Search engine</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="327" sha1="nsz5gsh1p3urbzmld3vihv4gosexv0g" xml:space="preserve">A '''search engine''' is an online service that finds pages on the [[Internet]]. Its [[software]] crawls websites, stores their words in an index and ranks the results for each user's query. [[Google]] runs the most widely used one, and [[Microsoft]] runs Bing. Both earn revenue from advertising.

[[Category:Online services]]</text>
      <sha1>nsz5gsh1p3urbzmld3vihv4gosexv0g</sha1>
    </revision>
  </page>
  <page>
    <title>Cloud computing</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="361" sha1="5fdklvmrsv3k8drjruy2o9k0p0dubxf" xml:space="preserve">'''Cloud computing''' is an online service in which customers rent [[computer]] servers, storage and [[software]] over the [[Internet]]. The machines stand in large data centres and mostly run [[Linux]]. The biggest providers are [[Amazon (company)|Amazon]], [[Microsoft]] and [[Google]], which charge businesses for what they use.

[[Category:Online services]]</text>
      <sha1>5fdklvmrsv3k8drjruy2o9k0p0dubxf</sha1>
    </revision>
  </page>
  <page>
    <title>Artificial intelligence</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="420" sha1="7xjn6jjlululek6o0pldb4y590ga6us" xml:space="preserve">'''Artificial intelligence''' ('''AI''') is a field of [[computer]] science that builds [[software]] able to recognise images, translate text or play games. Developers train models on large amounts of data, often with code in [[Python (programming language)|Python]] and on specialised [[Integrated circuit|chips]]. [[Google]], [[Microsoft]] and [[IBM]] all run research laboratories in the field.

[[Category:Software]]</text>
      <sha1>7xjn6jjlululek6o0pldb4y590ga6us</sha1>
    </revision>
  </page>
  <page>
    <title>Silicon Valley</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>1028</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="404" sha1="m77ox5sp4gt41s5sy5xoftl7ur0nfvi" xml:space="preserve">'''Silicon Valley''' is a region of [[California]], south of San Francisco, that is home to many technology companies. It is named after the silicon in the [[Integrated circuit|chips]] that firms such as [[Intel]] made there. [[Apple Inc.|Apple]] and [[Google]] both began in the valley, where investors fund young [[software]] businesses.

[[Category:Computing]]
[[Category:Places in the United States]]</text>
      <sha1>m77ox5sp4gt41s5sy5xoftl7ur0nfvi</sha1>
    </revision>
  </page>
  <page>
    <title>Association football</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="439" sha1="3frh8tm6pemeri1ygyi4308j1wp3yst" xml:space="preserve">'''Association football''', usually called '''football''' or '''soccer''', is a sport played by two teams of eleven players. Each side tries to score goals while its [[Goalkeeper (association football)|goalkeeper]] and defenders protect their own net. A match lasts ninety minutes under a referee. Clubs play in leagues such as the [[Premier League]], and national teams compete for the [[FIFA World Cup|World Cup]].

[[Category:Football]]</text>
      <sha1>3frh8tm6pemeri1ygyi4308j1wp3yst</sha1>
    </revision>
  </page>
  <page>
    <title>Goalkeeper (association football)</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="376" sha1="rptk334b0tfxlz60v1k8sfvs1x59siw" xml:space="preserve">The '''goalkeeper''' is the only player in a [[Association football|football]] team who may handle the ball in play, and only inside the penalty area. Goalkeepers save shots, catch crosses and organise the defenders. In a match decided by [[Penalty kick|penalties]], as several [[FIFA World Cup|World Cup]] finals have been, one save can win the trophy.

[[Category:Football]]</text>
      <sha1>rptk334b0tfxlz60v1k8sfvs1x59siw</sha1>
    </revision>
  </page>
  <page>
    <title>Penalty kick</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1031</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="404" sha1="g6se3r2eun3pfqu8oderosczl31imca" xml:space="preserve">A '''penalty kick''' is a shot at goal in [[Association football|football]] that the referee awards for a foul inside the penalty area. One player shoots from twelve yards with only the [[Goalkeeper (association football)|goalkeeper]] to beat. Drawn knockout matches in the [[FIFA World Cup|World Cup]] and the [[UEFA Champions League|Champions League]] end in a penalty shoot-out.

[[Category:Football]]</text>
      <sha1>g6se3r2eun3pfqu8oderosczl31imca</sha1>
    </revision>
  </page>
  <page>
    <title>FIFA</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>1032</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1032</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="363" sha1="q0ngclwvhbsmf16336v0xwnbal7mwfv" xml:space="preserve">'''FIFA''' is the international governing body of [[Association football|football]]. Founded in 1904 and based in Zurich, it organises the [[FIFA World Cup|World Cup]] and other tournaments for national teams. It also sets the rules for transfers of players between clubs, appoints referees for its matches and publishes a ranking of teams.

[[Category:Football]]</text>
      <sha1>q0ngclwvhbsmf16336v0xwnbal7mwfv</sha1>
    </revision>
  </page>
  <page>
    <title>FIFA World Cup</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>1033</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1033</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="660" sha1="10pgmkel85oc30msr9pv14v3avgxq9e" xml:space="preserve">{{Infobox football competition
| founded = 1930
| organiser = [[FIFA]]
| region = World
}}
The '''FIFA World Cup''' is a [[Association football|football]] tournament for national teams that [[FIFA]] holds every four years. Uruguay won the first in 1930. [[Brazil]] won three finals in the era of [[Pelé]], and [[Argentina]] lifted the trophy with [[Diego Maradona]] and with [[Lionel Messi]].

== Selected finals ==
{| class="wikitable"
! Year !! Winner !! Runner-up
|-
| 1966 || [[England]] || West Germany
|-
| 1970 || [[Brazil]] || Italy
|-
| 2010 || [[Spain]] || Netherlands
|-
| 2014 || [[Germany]] || [[Argentina]]
|}

[[Category:Football competitions]]</text>
      <sha1>10pgmkel85oc30msr9pv14v3avgxq9e</sha1>
    </revision>
  </page>
  <page>
    <title>Premier League</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1034</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="582" sha1="9zq3dt8swstpbhaiaddg0ktc7vtc1tx" xml:space="preserve">{{Infobox football competition
| founded = 1992
| region = [[England]]
| number_of_teams = 20
}}
The '''Premier League''' is a [[Association football|football]] league of the twenty best clubs in [[England]]. Each team plays 38 matches a season, and the bottom three are relegated. [[Manchester United F.C.|Manchester United]], [[Arsenal F.C.|Arsenal]], [[Chelsea F.C.|Chelsea]] and [[Liverpool F.C.|Liverpool]] have all won the title. The leading clubs qualify for the [[UEFA Champions League|Champions League]].

[[Category:Football competitions]]
[[Category:Football in England]]</text>
      <sha1>9zq3dt8swstpbhaiaddg0ktc7vtc1tx</sha1>
    </revision>
  </page>
  <page>
    <title>La Liga</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1035</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="565" sha1="pj062sg2naixl4l7jwwo6wxudzx5euh" xml:space="preserve">{{Infobox football competition
| founded = 1929
| region = [[Spain]]
| number_of_teams = 20
}}
'''La Liga''' is a [[Association football|football]] league of the twenty best clubs in [[Spain]]. [[Real Madrid CF|Real Madrid]] and [[FC Barcelona|Barcelona]] have won most of its titles, and their matches are the highlight of the season. [[Lionel Messi]] and [[Cristiano Ronaldo]] each scored over three hundred goals in the league. Its top teams enter the [[UEFA Champions League|Champions League]].

[[Category:Football competitions]]
[[Category:Football in Spain]]</text>
      <sha1>pj062sg2naixl4l7jwwo6wxudzx5euh</sha1>
    </revision>
  </page>
  <page>
    <title>UEFA Champions League</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1036</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="548" sha1="kgqpvnirf138k4h9rgissa73q6vuy8r" xml:space="preserve">{{Infobox football competition
| founded = 1955
| organiser = UEFA
| region = Europe
}}
The '''UEFA Champions League''' is a [[Association football|football]] tournament for the best clubs in Europe, begun in 1955 as the European Cup. Teams qualify through leagues such as the [[Premier League]] and [[La Liga]], and the season ends with a single final. Winners of the trophy include [[Real Madrid CF|Real Madrid]], [[Liverpool F.C.|Liverpool]], [[FC Bayern Munich|Bayern Munich]] and [[FC Barcelona|Barcelona]].

[[Category:Football competitions]]</text>
      <sha1>kgqpvnirf138k4h9rgissa73q6vuy8r</sha1>
    </revision>
  </page>
  <page>
    <title>Manchester United F.C.</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>1037</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1037</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="614" sha1="1ljw8tk2wxb690ckf45ixszkjyfjsyr" xml:space="preserve">{{Infobox football club
| founded = 1878
| stadium = Old Trafford
| league = [[Premier League]]
| nickname = The Red Devils
}}
'''Manchester United Football Club''' is an English [[Association football|football]] club that plays at Old Trafford. Under the manager [[Alex Ferguson]] the team won thirteen [[Premier League]] titles and twice won the [[UEFA Champions League|Champions League]]. Its players have included [[Cristiano Ronaldo]]. Its fans regard [[Liverpool F.C.|Liverpool]] as their great rival, and matches with [[Arsenal F.C.|Arsenal]] decided several seasons.

[[Category:Football clubs in England]]</text>
      <sha1>1ljw8tk2wxb690ckf45ixszkjyfjsyr</sha1>
    </revision>
  </page>
  <page>
    <title>Liverpool F.C.</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>1038</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1038</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="549" sha1="92vpx3i6483nhi85jtkix3l2y0upee4" xml:space="preserve">{{Infobox football club
| founded = 1892
| stadium = Anfield
| league = [[Premier League]]
| nickname = The Reds
}}
'''Liverpool Football Club''' is an English [[Association football|football]] club that plays at Anfield in the [[Premier League]]. The team dominated the league in the 1970s and 1980s. In the 2005 [[UEFA Champions League|Champions League]] final it came back from three goals down and won on [[Penalty kick|penalties]]. Its rivals are Everton and [[Manchester United F.C.|Manchester United]].

[[Category:Football clubs in England]]</text>
      <sha1>92vpx3i6483nhi85jtkix3l2y0upee4</sha1>
    </revision>
  </page>
  <page>
    <title>Arsenal F.C.</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>1039</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1039</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="563" sha1="5d7njayyngnf47y1mdbnfm5eug1lk2s" xml:space="preserve">{{Infobox football club
| founded = 1886
| stadium = Emirates Stadium
| league = [[Premier League]]
| nickname = The Gunners
}}
'''Arsenal Football Club''' is an English [[Association football|football]] club from north [[London]]. In the 2003–04 season the team won the [[Premier League]] title without losing a match. Its manager at the time, Arsène Wenger, had a long rivalry with [[Alex Ferguson]] of [[Manchester United F.C.|Manchester United]]. Arsenal plays derbies against Tottenham and [[Chelsea F.C.|Chelsea]].

[[Category:Football clubs in England]]</text>
      <sha1>5d7njayyngnf47y1mdbnfm5eug1lk2s</sha1>
    </revision>
  </page>
  <page>
    <title>Chelsea F.C.</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>1040</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1040</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="543" sha1="m5zip9ukz2s5365ds0o3h30shciprpt" xml:space="preserve">{{Infobox football club
| founded = 1905
| stadium = Stamford Bridge
| league = [[Premier League]]
| nickname = The Blues
}}
'''Chelsea Football Club''' is an English [[Association football|football]] club that plays at Stamford Bridge in west [[London]]. The team has won several [[Premier League]] titles, and beat [[FC Bayern Munich|Bayern Munich]] on [[Penalty kick|penalties]] in the 2012 [[UEFA Champions League|Champions League]] final. Its fans count [[Arsenal F.C.|Arsenal]] among their rivals.

[[Category:Football clubs in England]]</text>
      <sha1>m5zip9ukz2s5365ds0o3h30shciprpt</sha1>
    </revision>
  </page>
  <page>
    <title>FC Barcelona</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>1041</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1041</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="541" sha1="l6hkcxhc2zhm0z0eq71svnig9rgtjr7" xml:space="preserve">{{Infobox football club
| founded = 1899
| stadium = Camp Nou
| league = [[La Liga]]
| nickname = Barça
}}
'''FC Barcelona''' is a Spanish [[Association football|football]] club from the city of [[Barcelona]] that plays in [[La Liga]]. Owned by its fans, it is known for short passing and for an academy that trained [[Lionel Messi]]. The team beat [[Manchester United F.C.|Manchester United]] in two [[UEFA Champions League|Champions League]] finals. Its great rival is [[Real Madrid CF|Real Madrid]].

[[Category:Football clubs in Spain]]</text>
      <sha1>l6hkcxhc2zhm0z0eq71svnig9rgtjr7</sha1>
    </revision>
  </page>
  <page>
    <title>Real Madrid CF</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>1042</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1042</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="543" sha1="2fhbtr9v9ufr14pvlqeewgkihwwfids" xml:space="preserve">{{Infobox football club
| founded = 1902
| stadium = Santiago Bernabéu
| league = [[La Liga]]
| nickname = Los Blancos
}}
'''Real Madrid''' is a Spanish [[Association football|football]] club that plays in [[La Liga]]. The team won the first five seasons of the European Cup, now the [[UEFA Champions League|Champions League]]. It is known for signing famous players, among them [[Cristiano Ronaldo]], who scored 450 goals for the club. Its match against [[FC Barcelona|Barcelona]] is called El Clásico.

[[Category:Football clubs in Spain]]</text>
      <sha1>2fhbtr9v9ufr14pvlqeewgkihwwfids</sha1>
    </revision>
  </page>
  <page>
    <title>FC Bayern Munich</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>1043</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1043</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="545" sha1="qs6wodqhyaxk210w784glznosxp0gnw" xml:space="preserve">{{Infobox football club
| founded = 1900
| stadium = Allianz Arena
| league = Bundesliga
| nickname = Die Roten
}}
'''FC Bayern Munich''' is a German [[Association football|football]] club that has won more league titles than any other team in [[Germany]]. It won the European Cup three seasons running in the 1970s. Bayern lost the 1999 [[UEFA Champions League|Champions League]] final to two late goals by [[Manchester United F.C.|Manchester United]]. Many of its players have won the [[FIFA World Cup|World Cup]].

[[Category:Football clubs]]</text>
      <sha1>qs6wodqhyaxk210w784glznosxp0gnw</sha1>
    </revision>
  </page>
  <page>
    <title>Lionel Messi</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>1044</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1044</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="577" sha1="slqoajjbyirgrip5dbc1fd8bcpmzt3v" xml:space="preserve">{{Infobox football biography
| birth_date = {{birth date|1987|6|24}}
| birth_place = Rosario, [[Argentina]]
| position = Forward
}}
'''Lionel Messi''' (born 1987) is an Argentine footballer famous for dribbling, passing and scoring with his left foot. He joined [[FC Barcelona|Barcelona]] as a boy and won ten [[La Liga]] titles and four [[UEFA Champions League|Champions League]] trophies with the club. Messi captained [[Argentina]] to the 2022 [[FIFA World Cup|World Cup]]. His great rival has been [[Cristiano Ronaldo]].

[[Category:Footballers]]
[[Category:Living people]]</text>
      <sha1>slqoajjbyirgrip5dbc1fd8bcpmzt3v</sha1>
    </revision>
  </page>
  <page>
    <title>Cristiano Ronaldo</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>1045</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1045</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="587" sha1="2566365pbvztfofa5mm6no9w93x0cyz" xml:space="preserve">{{Infobox football biography
| birth_date = {{birth date|1985|2|5}}
| birth_place = Funchal, Portugal
| position = Forward
}}
'''Cristiano Ronaldo''' (born 1985) is a Portuguese footballer known for scoring goals with either foot and with his head. He won the [[Premier League]] with [[Manchester United F.C.|Manchester United]] under [[Alex Ferguson]], then four [[UEFA Champions League|Champions League]] finals with [[Real Madrid CF|Real Madrid]]. For a decade he and [[Lionel Messi|Messi]] shared the game's top award for players.

[[Category:Footballers]]
[[Category:Living people]]</text>
      <sha1>2566365pbvztfofa5mm6no9w93x0cyz</sha1>
    </revision>
  </page>
  <page>
    <title>Pelé</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>1046</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1046</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="480" sha1="eei0ommhxwmiveuwurcs35sigavaaxu" xml:space="preserve">{{Infobox football biography
| birth_date = {{birth date|1940|10|23}}
| birth_place = Três Corações, [[Brazil]]
| position = Forward
}}
'''Pelé''' (1940–2022) was a Brazilian footballer who won the [[FIFA World Cup|World Cup]] with [[Brazil]] in 1958, 1962 and 1970. He scored two goals in his first final at the age of seventeen, and played most of his club matches for Santos. [[FIFA]] named him and [[Diego Maradona]] the players of the century.

[[Category:Footballers]]</text>
      <sha1>eei0ommhxwmiveuwurcs35sigavaaxu</sha1>
    </revision>
  </page>
  <page>
    <title>Diego Maradona</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>1047</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1047</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="560" sha1="g4rsva2567f247ouukw771lcce95c6w" xml:space="preserve">{{Infobox football biography
| birth_date = {{birth date|1960|10|30}}
| birth_place = Lanús, [[Argentina]]
| position = Midfielder
}}
'''Diego Maradona''' (1960–2020) was an Argentine footballer who captained [[Argentina]] to the 1986 [[FIFA World Cup|World Cup]]. In one match of that tournament he scored a goal with his hand and another after dribbling past five players. He played club [[Association football|football]] for [[FC Barcelona|Barcelona]] and Napoli, and is often compared with [[Pelé]] and [[Lionel Messi|Messi]].

[[Category:Footballers]]</text>
      <sha1>g4rsva2567f247ouukw771lcce95c6w</sha1>
    </revision>
  </page>
  <page>
    <title>Alex Ferguson</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>1048</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1048</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="579" sha1="b6eg4p2w0u7el37nzyv28y9cesnuzia" xml:space="preserve">{{Infobox football biography
| birth_date = {{birth date|1941|12|31}}
| birth_place = Glasgow
| position = Forward
}}
'''Alex Ferguson''' (born 1941) is a Scottish former [[Association football|football]] manager and player who led [[Manchester United F.C.|Manchester United]] from 1986 to 2013. His teams won thirteen [[Premier League]] titles, and in the 1999 season added the FA Cup and the [[UEFA Champions League|Champions League]]. He signed the young [[Cristiano Ronaldo]] for the club.

[[Category:Footballers]]
[[Category:Football in England]]
[[Category:Living people]]</text>
      <sha1>b6eg4p2w0u7el37nzyv28y9cesnuzia</sha1>
    </revision>
  </page>
  <page>
    <title>Solar System</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>1049</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1049</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="395" sha1="ewr9521vvo2q7heytymfmin1s4sep4x" xml:space="preserve">The '''Solar System''' is a planetary system made up of the [[Sun]] and everything in [[orbit]] around it. Its eight [[planet]]s are [[Mercury (planet)|Mercury]], [[Venus]], [[Earth]], [[Mars]], [[Jupiter]], [[Saturn]], Uranus and Neptune. It also holds moons, asteroids and comets. It formed from a cloud of gas and dust, and [[spacecraft]] have visited every planet.

[[Category:Solar System]]</text>
      <sha1>ewr9521vvo2q7heytymfmin1s4sep4x</sha1>
    </revision>
  </page>
  <page>
    <title>Sun</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>1050</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1050</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="378" sha1="53hxm8rglm2ikisa9fegd0ivs5iprfg" xml:space="preserve">The '''Sun''' is the star at the centre of the [[Solar System]]. It is a ball of hot gas that shines by fusing hydrogen into helium, and its gravity holds each [[planet]] in [[orbit]]. Its light takes about eight minutes to reach [[Earth]] and about three to reach [[Mercury (planet)|Mercury]]. Astronomers study it with telescopes and [[spacecraft]].

[[Category:Solar System]]</text>
      <sha1>53hxm8rglm2ikisa9fegd0ivs5iprfg</sha1>
    </revision>
  </page>
  <page>
    <title>Planet</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>1051</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1051</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="360" sha1="e5qzy5ldxgnp0awr07z2pez9jucidc9" xml:space="preserve">A '''planet''' is a large, round body in [[orbit]] around a star. In the [[Solar System]], [[Mercury (planet)|Mercury]], [[Venus]], [[Earth]] and [[Mars]] have rocky surfaces, while [[Jupiter]] and [[Saturn]] are giants made mostly of gas. Astronomers have used telescopes to find thousands of planets around stars other than the [[Sun]].

[[Category:Planets]]</text>
      <sha1>e5qzy5ldxgnp0awr07z2pez9jucidc9</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (planet)</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>1052</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1052</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="455" sha1="oyfr6uakogj0orr6tl5i1vxekpkrwjf" xml:space="preserve">{{Infobox planet
| radius = {{convert|2440|km}}
| orbital_period = 88 days
| satellites = 0
}}
'''Mercury''' is the smallest [[planet]] of the [[Solar System]] and the closest to the [[Sun]]. It completes an [[orbit]] in 88 days. With almost no atmosphere, its surface is covered in craters like the [[Moon]]'s, and is scorching by day and frozen at night. The [[NASA]] [[spacecraft]] MESSENGER mapped it after flying past [[Venus]].

[[Category:Planets]]</text>
      <sha1>oyfr6uakogj0orr6tl5i1vxekpkrwjf</sha1>
    </revision>
  </page>
  <page>
    <title>Venus</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>1053</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1053</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="486" sha1="iahgmawloudf0cxuj14cax88a23bv3e" xml:space="preserve">{{Infobox planet
| radius = {{convert|6052|km}}
| orbital_period = 225 days
| satellites = 0
}}
'''Venus''' is a rocky [[planet]], the second from the [[Sun]], with an [[orbit]] between those of [[Mercury (planet)|Mercury]] and [[Earth]]. Its thick atmosphere of carbon dioxide makes its surface the hottest of any planet in the [[Solar System]]. Clouds hide the ground, so [[spacecraft]] have mapped it by radar. Soviet probes survived only briefly after landing.

[[Category:Planets]]</text>
      <sha1>iahgmawloudf0cxuj14cax88a23bv3e</sha1>
    </revision>
  </page>
  <page>
    <title>Earth</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>1054</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1054</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="456" sha1="13bzen1hs9oq1yo70pdb3h04z2fe2mz" xml:space="preserve">{{Infobox planet
| radius = {{convert|6371|km}}
| orbital_period = 365 days
| satellites = 1
}}
'''Earth''' is a rocky [[planet]], the third from the [[Sun]], and the only one known to support life. Its [[orbit]] lies between those of [[Venus]] and [[Mars]]. Oceans cover most of its surface, beneath an atmosphere of nitrogen and oxygen. The [[Moon]] circles it, as do thousands of satellites and the [[International Space Station]].

[[Category:Planets]]</text>
      <sha1>13bzen1hs9oq1yo70pdb3h04z2fe2mz</sha1>
    </revision>
  </page>
  <page>
    <title>Mars</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>1055</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1055</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="444" sha1="fnanzui12i0g4ap6cljbpvxrqfqdg7a" xml:space="preserve">{{Infobox planet
| radius = {{convert|3390|km}}
| orbital_period = 687 days
| satellites = 2
}}
'''Mars''' is a rocky [[planet]], the fourth from the [[Sun]], coloured red by iron in its dust. It has a thin atmosphere, polar ice and two small moons. [[NASA]] has landed several rovers on the surface, and their missions show that water once flowed there. A [[spacecraft]] from [[Earth]] needs about seven months to arrive.

[[Category:Planets]]</text>
      <sha1>fnanzui12i0g4ap6cljbpvxrqfqdg7a</sha1>
    </revision>
  </page>
  <page>
    <title>Jupiter</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>1056</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1056</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="460" sha1="anyy3wofn0xz3ekl11kwdlcr1e3btvl" xml:space="preserve">{{Infobox planet
| radius = {{convert|69911|km}}
| orbital_period = 11.9 years
}}
'''Jupiter''' is the largest [[planet]] of the [[Solar System]], a giant made mostly of hydrogen and helium gas. A storm wider than [[Earth]] turns in its atmosphere. Galileo saw its four large moons through a telescope in 1610. [[NASA]]'s [[Voyager program|Voyager]] probes flew past on their way to [[Saturn]], and later [[spacecraft]] entered [[orbit]].

[[Category:Planets]]</text>
      <sha1>anyy3wofn0xz3ekl11kwdlcr1e3btvl</sha1>
    </revision>
  </page>
  <page>
    <title>Saturn</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>1057</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1057</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="422" sha1="l3lmuulz1rkw9soc5bfn3nwbvehvvpv" xml:space="preserve">{{Infobox planet
| radius = {{convert|58232|km}}
| orbital_period = 29.4 years
}}
'''Saturn''' is a giant [[planet]], the sixth from the [[Sun]], famous for its rings of ice. Like [[Jupiter]] it is made mostly of gas and has many moons. The Cassini [[spacecraft]], a mission of [[NASA]] and the [[European Space Agency]], spent thirteen years in [[orbit]] there and dropped a probe on the moon Titan.

[[Category:Planets]]</text>
      <sha1>l3lmuulz1rkw9soc5bfn3nwbvehvvpv</sha1>
    </revision>
  </page>
  <page>
    <title>Moon</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>1058</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1058</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="366" sha1="kvwirlt0uce8cac5dezxgdzcqea6vpz" xml:space="preserve">The '''Moon''' is the natural satellite of [[Earth]]. It completes an [[orbit]] in about 27 days, reflects the light of the [[Sun]] and causes the tides. Its surface has craters and plains but almost no atmosphere. Twelve [[astronaut]]s walked on it during [[NASA]]'s [[Apollo program|Apollo]] missions, the first being [[Neil Armstrong]].

[[Category:Solar System]]</text>
      <sha1>kvwirlt0uce8cac5dezxgdzcqea6vpz</sha1>
    </revision>
  </page>
  <page>
    <title>Orbit</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>1059</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1059</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="339" sha1="e89lx20kh5agqz75e6u21ivbavgtd5y" xml:space="preserve">An '''orbit''' is the curved path that gravity gives to a body in space, such as a [[planet]] around the [[Sun]] or the [[Moon]] around [[Earth]]. A [[rocket]] must reach about eight kilometres a second to launch a satellite or other [[spacecraft]] into a low orbit, where the [[International Space Station]] flies.

[[Category:Astronomy]]</text>
      <sha1>e89lx20kh5agqz75e6u21ivbavgtd5y</sha1>
    </revision>
  </page>
  <page>
    <title>NASA</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>1060</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1060</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="473" sha1="38t97hgmnql6zcnvw8jmfv3cbpds9pw" xml:space="preserve">{{Infobox space agency
| founded = 1958
| headquarters = [[Washington, D.C.]]
}}
'''NASA''' is the space agency of the [[United States]], founded in 1958. Its [[Apollo program]] landed [[astronaut]]s on the [[Moon]], and its robotic [[spacecraft]] have explored [[Mars]], [[Jupiter]] and the rest of the [[Solar System]]. The agency launched the [[Hubble Space Telescope]] and runs missions to the [[International Space Station]] with partners.

[[Category:Space agencies]]</text>
      <sha1>38t97hgmnql6zcnvw8jmfv3cbpds9pw</sha1>
    </revision>
  </page>
  <page>
    <title>European Space Agency</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>1061</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1061</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="470" sha1="a0d8c1tex3ud79mf0bu7zvjfedryf82" xml:space="preserve">{{Infobox space agency
| founded = 1975
| headquarters = Paris
}}
The '''European Space Agency''' ('''ESA''') is a space agency funded by more than twenty countries. It develops the Ariane [[rocket]], trains [[astronaut]]s for the [[International Space Station]] and has launched [[spacecraft]] to [[Mars]], [[Venus]], [[Mercury (planet)|Mercury]] and a comet. It shares many missions with [[NASA]], including the [[Hubble Space Telescope]].

[[Category:Space agencies]]</text>
      <sha1>a0d8c1tex3ud79mf0bu7zvjfedryf82</sha1>
    </revision>
  </page>
  <page>
    <title>Apollo program</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>1062</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1062</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="485" sha1="rnpqx2e5u21hnbkglkk3btzsuaom0mr" xml:space="preserve">The '''Apollo program''' was a series of [[NASA]] space missions that landed [[astronaut]]s on the [[Moon]] six times between 1969 and 1972. Each crew launched on a giant [[rocket]] and flew a [[spacecraft]] into lunar [[orbit]]. [[Neil Armstrong]] commanded the first landing. The missions brought 382 kilograms of rock and soil back to [[Earth]].&lt;ref name="nasa"&gt;{{cite web |url=https://www.nasa.gov/ |publisher=NASA}}&lt;/ref&gt;

== References ==
{{Reflist}}

[[Category:Space missions]]</text>
      <sha1>rnpqx2e5u21hnbkglkk3btzsuaom0mr</sha1>
    </revision>
  </page>
  <page>
    <title>Voyager program</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>1063</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1063</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="366" sha1="sx755k4k9uqv1vqf7sjncozudjnnx2j" xml:space="preserve">The '''Voyager program''' is a [[NASA]] space mission of two robotic [[spacecraft]] launched in 1977. Both probes flew past [[Jupiter]] and [[Saturn]], using each [[planet]]'s gravity to gain speed, and one went on to Uranus and Neptune. They photographed moons and rings before heading out of the [[Solar System]], far from the [[Sun]].

[[Category:Space missions]]</text>
      <sha1>sx755k4k9uqv1vqf7sjncozudjnnx2j</sha1>
    </revision>
  </page>
  <page>
    <title>International Space Station</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>1064</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1064</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="381" sha1="k09gvtjyqmfi0q5816vt6o0ri6w0o93" xml:space="preserve">The '''International Space Station''' ('''ISS''') is a crewed [[spacecraft]] in low [[orbit]] that circles [[Earth]] about every ninety minutes. [[NASA]], the [[European Space Agency]] and the agencies of Russia, Japan and Canada built it from modules launched by [[rocket]]. [[Astronaut]]s first moved in during 2000, to run experiments in weightlessness.

[[Category:Spacecraft]]</text>
      <sha1>k09gvtjyqmfi0q5816vt6o0ri6w0o93</sha1>
    </revision>
  </page>
  <page>
    <title>Hubble Space Telescope</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>1065</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1065</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="391" sha1="ryd9fs2or1ri38d6byfc0mkhwirjmco" xml:space="preserve">The '''Hubble Space Telescope''' is a space telescope that [[NASA]] launched into [[orbit]] in 1990 with the [[European Space Agency]]. Above the atmosphere of [[Earth]], it has taken sharp images of stars, galaxies and [[planet]]s such as [[Jupiter]]. [[Astronaut]]s corrected its flawed optics in 1993 and serviced it on four later missions.

[[Category:Spacecraft]]
[[Category:Astronomy]]</text>
      <sha1>ryd9fs2or1ri38d6byfc0mkhwirjmco</sha1>
    </revision>
  </page>
  <page>
    <title>Spacecraft</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>1066</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1066</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="323" sha1="rm7rqctcmn9hy6b0cti26b8yj8bgr7d" xml:space="preserve">A '''spacecraft''' is a vehicle built to travel in space. It is launched by a [[rocket]] and may stay in [[orbit]] as a satellite, carry a crew of [[astronaut]]s, or fly as a robotic probe to the [[Moon]] or another [[planet]]. Agencies such as [[NASA]] control its mission by radio from [[Earth]].

[[Category:Spacecraft]]</text>
      <sha1>rm7rqctcmn9hy6b0cti26b8yj8bgr7d</sha1>
    </revision>
  </page>
  <page>
    <title>Rocket</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>1067</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1067</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="356" sha1="1kojixrvqdmeeeunhzrztuhs5ol3m81" xml:space="preserve">A '''rocket''' is a vehicle that moves by expelling hot gas from its engines. It carries its own fuel and oxygen, so it works in space. Rockets launch [[spacecraft]] and satellites into [[orbit]], dropping empty stages as they climb. [[NASA]] built a rocket 110 metres tall to send [[Apollo program|Apollo]] crews to the [[Moon]].

[[Category:Spaceflight]]</text>
      <sha1>1kojixrvqdmeeeunhzrztuhs5ol3m81</sha1>
    </revision>
  </page>
  <page>
    <title>Astronaut</title>
    <ns>0</ns>
    <id>68</id>
    <revision>
      <id>1068</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1068</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="363" sha1="ml3lcf2to1cbs8cuxq82x6fjc0q0u3w" xml:space="preserve">An '''astronaut''' is a person trained to fly in a [[spacecraft]]. Yuri Gagarin was the first to [[orbit]] the [[Earth]], and [[Neil Armstrong]] the first to walk on the [[Moon]]. Crews from [[NASA]] and other agencies spend months on the [[International Space Station]], where they exercise daily to offset the effects of weightlessness.

[[Category:Astronauts]]</text>
      <sha1>ml3lcf2to1cbs8cuxq82x6fjc0q0u3w</sha1>
    </revision>
  </page>
  <page>
    <title>Neil Armstrong</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>1069</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1069</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="526" sha1="p8nt1gpdxcqnddkti1thbp83mlcei8m" xml:space="preserve">{{Infobox person
| birth_date = {{birth date|1930|8|5}}
| birth_place = Wapakoneta, Ohio
| occupation = [[Astronaut]]
| known_for = [[Apollo program|Apollo 11]]
}}
'''Neil Armstrong''' (1930–2012) was an American [[astronaut]] and the first person to walk on the [[Moon]]. A test pilot before he joined [[NASA]]'s crews, he docked two [[spacecraft]] in [[orbit]] in 1966. In July 1969 he commanded the first landing mission of the [[Apollo program]] and spent about two hours walking on the surface.

[[Category:Astronauts]]</text>
      <sha1>p8nt1gpdxcqnddkti1thbp83mlcei8m</sha1>
    </revision>
  </page>
  <page>
    <title>Apple</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>1070</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1070</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="566" sha1="j9s6g73117o3i1wo6gf7osjgyqpzauz" xml:space="preserve">{{Other uses}}
{{Infobox food
| genus = ''Malus''
| origin = Central Asia
| calories = 52
| harvest_season = Autumn
}}
[[File:Red Apple.jpg|thumb|A ripe apple from an [[orchard]]]]
An '''apple''' is an edible [[fruit]] that grows on a tree first cultivated in Central Asia. Farmers grow thousands of varieties in [[orchard]]s, where the [[honey bee]] pollinates the blossom. Apples are harvested in autumn and eaten fresh, baked or pressed for juice and cider. The sweet, crisp fruit is related to the [[pear]].

[[Category:Edible fruits]]
[[Category:Orchard crops]]</text>
      <sha1>j9s6g73117o3i1wo6gf7osjgyqpzauz</sha1>
    </revision>
  </page>
  <page>
    <title>Pear</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>1071</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1071</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="463" sha1="5s27cjflgpdrd7xw8q3je7vr7x8yvi8" xml:space="preserve">{{Infobox food
| genus = ''Pyrus''
| origin = Europe and Asia
| calories = 57
| harvest_season = Autumn
}}
A '''pear''' is an edible [[fruit]] with sweet, juicy flesh, closely related to the [[apple]]. Pear trees grow in [[orchard]]s in temperate climates and need deep [[soil]] and cold winters. Growers harvest the crop while it is hard and let it ripen in storage. Pears are eaten fresh, cooked or canned.

[[Category:Edible fruits]]
[[Category:Orchard crops]]</text>
      <sha1>5s27cjflgpdrd7xw8q3je7vr7x8yvi8</sha1>
    </revision>
  </page>
  <page>
    <title>Banana</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>1072</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1072</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="521" sha1="fod8ugm4hp2r8s3z5if41x9t5k9szzd" xml:space="preserve">{{Infobox food
| genus = ''Musa''
| origin = Southeast Asia
| calories = 89
| harvest_season = All year
}}
A '''banana''' is an edible [[fruit]] that grows in bunches on a large tropical plant. Farmers in [[India]], Ecuador and [[Brazil]] harvest the crop green, and it ripens after shipping. Most exported bananas are of one variety, which a fungus in the [[soil]] threatens. With the [[apple]] and the [[Orange (fruit)|orange]], it is among the most eaten fruits.

[[Category:Edible fruits]]
[[Category:Tropical crops]]</text>
      <sha1>fod8ugm4hp2r8s3z5if41x9t5k9szzd</sha1>
    </revision>
  </page>
  <page>
    <title>Orange (fruit)</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>1073</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1073</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="505" sha1="63jc1c0bn91n5882x4qc4zsjuf8zow6" xml:space="preserve">{{Infobox food
| genus = ''Citrus''
| origin = Southern China
| calories = 47
| harvest_season = Winter
}}
An '''orange''' is an edible citrus [[fruit]] with a thick peel and sweet flesh rich in vitamin C. The trees grow in warm [[orchard]]s, often with [[irrigation]], and frost can ruin the harvest. Growers in [[Brazil]] press most of their crop for juice, while [[Spain]] exports fresh oranges. Unlike a [[banana]], it does not ripen once picked.

[[Category:Edible fruits]]
[[Category:Orchard crops]]</text>
      <sha1>63jc1c0bn91n5882x4qc4zsjuf8zow6</sha1>
    </revision>
  </page>
  <page>
    <title>Grape</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>1074</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1074</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="420" sha1="te0nc00vc2v30vw53k8k2gw7gqzp4v6" xml:space="preserve">{{Infobox food
| genus = ''Vitis''
| origin = Western Asia
| calories = 69
| harvest_season = Autumn
}}
A '''grape''' is an edible [[fruit]] that grows in clusters on a vine. Farmers plant vineyards on sunny slopes with well-drained [[soil]] and harvest the crop when it is sweet and ripe. Grapes are eaten fresh like [[apple]]s and [[pear]]s, dried as raisins, or pressed for juice and wine.

[[Category:Edible fruits]]</text>
      <sha1>te0nc00vc2v30vw53k8k2gw7gqzp4v6</sha1>
    </revision>
  </page>
  <page>
    <title>Fruit</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>1075</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1075</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="349" sha1="dmsv5u1hcjgzu4otje7iqs3jas0o9wh" xml:space="preserve">A '''fruit''' is the part of a flowering plant that holds its seeds. Sweet fruits such as the [[apple]], [[pear]], [[banana]], [[Orange (fruit)|orange]] and [[grape]] are a food rich in vitamins and fibre. Many are grown in [[orchard]]s, and set a crop only after a [[honey bee]] or another insect pollinates the blossom.

[[Category:Edible fruits]]</text>
      <sha1>dmsv5u1hcjgzu4otje7iqs3jas0o9wh</sha1>
    </revision>
  </page>
  <page>
    <title>Orchard</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>1076</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1076</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="349" sha1="8bthdgp3f8ktaw5dcv2bd568jklyxtg" xml:space="preserve">An '''orchard''' is a planting of trees grown for [[fruit]] or nuts. Farmers graft varieties of [[apple]], [[pear]] or [[Orange (fruit)|orange]] onto hardy roots and prune the trees to make the harvest easier. Growers often rent hives of [[honey bee]]s at blossom time, and use [[irrigation]] where the [[soil]] is dry.

[[Category:Farming methods]]</text>
      <sha1>8bthdgp3f8ktaw5dcv2bd568jklyxtg</sha1>
    </revision>
  </page>
  <page>
    <title>Wheat</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>1077</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1077</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="457" sha1="e146t17dhg3aga0s0p8d5p6c6p3lnko" xml:space="preserve">{{Infobox food
| genus = ''Triticum''
| origin = Western Asia
| calories = 327
| harvest_season = Summer
}}
'''Wheat''' is a [[cereal]] whose grain is milled into flour for [[bread]] and pasta. It was among the first crops of [[agriculture]], and covers more fields than [[rice]] or [[maize]]. Farmers sow the seed in autumn or spring, feed the [[soil]] with [[fertilizer]] and harvest in summer. [[China]] and [[India]] grow the most.

[[Category:Cereals]]</text>
      <sha1>e146t17dhg3aga0s0p8d5p6c6p3lnko</sha1>
    </revision>
  </page>
  <page>
    <title>Rice</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>1078</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1078</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="403" sha1="sthd7ajhy85tc30w3ybbhys8cosk79v" xml:space="preserve">{{Infobox food
| genus = ''Oryza''
| origin = [[China]]
| calories = 365
}}
'''Rice''' is a [[cereal]] that is the staple food of about half the world's people. Farmers in [[China]], [[India]] and the rest of Asia plant seedlings in fields flooded by rain or [[irrigation]]. After the harvest the grain is milled and boiled. Only [[maize]] and [[wheat]] rival it among grain crops.

[[Category:Cereals]]</text>
      <sha1>sthd7ajhy85tc30w3ybbhys8cosk79v</sha1>
    </revision>
  </page>
  <page>
    <title>Maize</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>1079</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1079</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="450" sha1="767rc9fl371ihi5awaenwerdv7lgcjj" xml:space="preserve">{{Infobox food
| genus = ''Zea''
| origin = Mexico
| calories = 365
| harvest_season = Autumn
}}
'''Maize''', also called '''corn''', is a [[cereal]] first grown in Mexico. Its grain is eaten as food, fed to [[cattle]] and made into fuel. The crop needs warm [[soil]] and much [[fertilizer]], so farmers often rotate their fields between maize and [[soybean]]s. Its yearly harvest weighs more than that of [[wheat]] or [[rice]].

[[Category:Cereals]]</text>
      <sha1>767rc9fl371ihi5awaenwerdv7lgcjj</sha1>
    </revision>
  </page>
  <page>
    <title>Cereal</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>1080</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1080</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="334" sha1="6f9h4orf0map3mwof7tt96y2ezau60o" xml:space="preserve">A '''cereal''' is a grass grown for its edible grain. [[Wheat]], [[rice]] and [[maize]] are the main cereal crops and supply much of the world's food. Dry grain keeps for years after the harvest, which made early [[agriculture]] reliable. It is milled into flour for [[bread]], boiled whole or fed to [[cattle]].

[[Category:Cereals]]</text>
      <sha1>6f9h4orf0map3mwof7tt96y2ezau60o</sha1>
    </revision>
  </page>
  <page>
    <title>Soybean</title>
    <ns>0</ns>
    <id>81</id>
    <revision>
      <id>1081</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1081</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="404" sha1="1fbwn19rubm6x2ug8sc0bnko0im4m8y" xml:space="preserve">{{Infobox food
| genus = ''Glycine''
| origin = [[China]]
| calories = 446
}}
The '''soybean''' is a legume crop whose seeds are rich in protein and oil. Bacteria on its roots add nitrogen to the [[soil]], so it needs little [[fertilizer]] and farmers plant it in turn with [[maize]]. Most of the harvest, much of it grown in [[Brazil]], becomes feed for poultry, pigs and [[cattle]].

[[Category:Crops]]</text>
      <sha1>1fbwn19rubm6x2ug8sc0bnko0im4m8y</sha1>
    </revision>
  </page>
  <page>
    <title>Coffee</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>1082</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1082</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="431" sha1="hgt9fzewkv9p8av0wl7xoyauuxhrjet" xml:space="preserve">{{Infobox food
| genus = ''Coffea''
| origin = Ethiopia
}}
'''Coffee''' is a drink brewed from the roasted seeds of a tropical plant. Farmers grow the crop on hillsides with rich [[soil]], sometimes in the shade of [[banana]] plants, and harvest the ripe red [[fruit]] by hand. The beans are dried before export. [[Brazil]], Vietnam and the island of [[Java]] have long been growers.

[[Category:Tropical crops]]
[[Category:Foods]]</text>
      <sha1>hgt9fzewkv9p8av0wl7xoyauuxhrjet</sha1>
    </revision>
  </page>
  <page>
    <title>Bread</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>1083</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1083</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="329" sha1="60k5b0z6jv57st0hwp2t5p4zdk7vcaz" xml:space="preserve">'''Bread''' is a staple food baked from a dough of flour and water. Most flour is milled from [[wheat]], whose gluten traps the gas from yeast and lets the loaf rise. Other [[cereal]]s, such as rye and [[maize]], give denser breads. It has been eaten since the start of [[agriculture]], often with [[cheese]].

[[Category:Foods]]</text>
      <sha1>60k5b0z6jv57st0hwp2t5p4zdk7vcaz</sha1>
    </revision>
  </page>
  <page>
    <title>Cheese</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>1084</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1084</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="320" sha1="4g2m08cjw3l8hkvp3q26q4v9m7qiett" xml:space="preserve">'''Cheese''' is a food made from the milk of [[cattle]], sheep or goats. Dairy farmers curdle the milk, drain and salt the curds, and leave them to ripen for weeks or years. There are hundreds of varieties, which are cooked or eaten with [[bread]] and with [[fruit]] such as [[grape]]s and [[pear]]s.

[[Category:Foods]]</text>
      <sha1>4g2m08cjw3l8hkvp3q26q4v9m7qiett</sha1>
    </revision>
  </page>
  <page>
    <title>Cattle</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>1085</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1085</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="342" sha1="s9lq2t5e6ly2ibkv5dap4yuqz36e8sg" xml:space="preserve">'''Cattle''' are farm animals raised for milk, beef and leather. Herds graze on pasture or eat feed made from [[maize]] and [[soybean]]s. Dairy farmers sell the milk for drinking or for [[cheese]], and spread the manure on their fields as [[fertilizer]]. Cattle use more land than any other part of [[agriculture]].

[[Category:Farm animals]]</text>
      <sha1>s9lq2t5e6ly2ibkv5dap4yuqz36e8sg</sha1>
    </revision>
  </page>
  <page>
    <title>Honey bee</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>1086</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1086</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="351" sha1="5ewso1i69676c0p96j3qdvpccwoisye" xml:space="preserve">A '''honey bee''' is an insect kept in hives for its honey and to pollinate crops. As it gathers nectar it carries pollen from blossom to blossom, so that plants set [[fruit]] and seed. Farmers rent hives for [[apple]] and [[pear]] [[orchard]]s in spring. Mites and some pesticides used in [[agriculture]] harm the colonies.

[[Category:Farm animals]]</text>
      <sha1>5ewso1i69676c0p96j3qdvpccwoisye</sha1>
    </revision>
  </page>
  <page>
    <title>Agriculture</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>1087</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1087</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="379" sha1="tr1sg9sxvc5r3o5qpxsbgmisexd656h" xml:space="preserve">'''Agriculture''', or '''farming''', is the practice of growing crops and raising animals for food. It began over ten thousand years ago with [[cereal]]s such as [[wheat]] and [[rice]], and with sheep and [[cattle]]. Farmers raise their yields with better seed, [[fertilizer]] and [[irrigation]], and rotate crops between fields to protect the [[soil]].

[[Category:Agriculture]]</text>
      <sha1>tr1sg9sxvc5r3o5qpxsbgmisexd656h</sha1>
    </revision>
  </page>
  <page>
    <title>Soil</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>1088</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1088</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="344" sha1="orxasf65qmethnm0zn8nrx1akf60u2w" xml:space="preserve">'''Soil''' is a mixture of minerals, organic matter, water and air in which plants grow. [[Agriculture]] depends on its nutrients, which each harvest removes and [[fertilizer]] or manure replaces. Farmers protect their fields from erosion by ploughing less and by rotating crops such as [[wheat]] and [[soybean]]s.

[[Category:Farming methods]]</text>
      <sha1>orxasf65qmethnm0zn8nrx1akf60u2w</sha1>
    </revision>
  </page>
  <page>
    <title>Fertilizer</title>
    <ns>0</ns>
    <id>89</id>
    <revision>
      <id>1089</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1089</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="365" sha1="348j1kjw4t0a21e7j049eurcy3fo36b" xml:space="preserve">A '''fertilizer''' is a material that farmers add to [[soil]] to feed their crops. The main nutrients are nitrogen, phosphorus and potassium, supplied by factories or by manure from [[cattle]]. Together with [[irrigation]] and new seed, it greatly raised the yields of [[wheat]], [[rice]] and [[maize]] fields in the twentieth century.

[[Category:Farming methods]]</text>
      <sha1>348j1kjw4t0a21e7j049eurcy3fo36b</sha1>
    </revision>
  </page>
  <page>
    <title>Irrigation</title>
    <ns>0</ns>
    <id>90</id>
    <revision>
      <id>1090</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1090</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="357" sha1="chk5qrwggo1ourimjfearjuegd1fo3s" xml:space="preserve">'''Irrigation''' is a farming method that brings water to crops through canals, sprinklers or drip pipes. It lets farmers grow [[rice]] in flooded fields and keep an [[orchard]] alive in a drought, and it makes harvests more reliable. It is the largest use of fresh water in [[agriculture]], and can leave salt in the [[soil]].

[[Category:Farming methods]]</text>
      <sha1>chk5qrwggo1ourimjfearjuegd1fo3s</sha1>
    </revision>
  </page>
  <page>
    <title>Rainforest</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>1091</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1091</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="390" sha1="6freyo9ksmj2bvbaw2431h6ifu4ymzu" xml:space="preserve">A '''rainforest''' is a dense forest with heavy rainfall and a tall canopy of trees. Tropical rainforests, such as the [[Amazon rainforest|Amazon]] and those of [[Borneo]], have the richest [[biodiversity]] on land. They are the [[habitat]] of wild animals such as the [[jaguar]], the [[orangutan]] and the [[gorilla]], and are shrinking through [[deforestation]].

[[Category:Rainforests]]</text>
      <sha1>6freyo9ksmj2bvbaw2431h6ifu4ymzu</sha1>
    </revision>
  </page>
  <page>
    <title>Amazon rainforest</title>
    <ns>0</ns>
    <id>92</id>
    <revision>
      <id>1092</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1092</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="510" sha1="3zme8ecbakivcg6bbi96xyte2iu8s93" xml:space="preserve">The '''Amazon rainforest''' is the largest tropical [[rainforest]], covering the basin of the [[Amazon River]] in [[Brazil]] and its neighbours. The forest is the [[habitat]] of the [[jaguar]], the [[sloth]], the [[macaw]] and millions of other species. Its trees store carbon and make much of their own rain. [[Deforestation]] threatens the '''Amazon''' and its [[biodiversity]].{{citation needed}}&lt;!-- Add a source for the threat. --&gt;

[[Category:Rainforests]]
[[Category:Articles with unsourced statements]]</text>
      <sha1>3zme8ecbakivcg6bbi96xyte2iu8s93</sha1>
    </revision>
  </page>
  <page>
    <title>Amazon River</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>1093</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1093</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="452" sha1="05fmcyfeb24urbfn4r3nqh52v1s412h" xml:space="preserve">{{Infobox river
| length = {{convert|6400|km}}
| mouth = Atlantic Ocean
}}
The '''Amazon River''' is a river in South America that carries more water than any other. It flows from the Andes through the [[Amazon rainforest]] of [[Brazil]], and floods the forest each rainy season. Its wildlife includes river dolphins, the [[anaconda]] and thousands of species of fish. The [[jaguar]] hunts along its banks.

[[Category:Rainforests]]
[[Category:Rivers]]</text>
      <sha1>05fmcyfeb24urbfn4r3nqh52v1s412h</sha1>
    </revision>
  </page>
  <page>
    <title>Borneo</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>1094</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1094</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="503" sha1="tcv4vsn743nkjlz0exbwtegx9odmc2u" xml:space="preserve">{{Infobox island
| area = {{convert|743330|km2}}
| location = Southeast Asia
}}
'''Borneo''' is a large island in Southeast Asia, north of [[Java]], with some of the oldest [[rainforest]] in the world. Its forests are the [[habitat]] of the [[orangutan]], a small [[elephant]] and the reticulated [[Python (snake)|python]]. Logging and oil palm plantations have caused heavy [[deforestation]], and [[national park]]s protect part of the remaining wildlife.

[[Category:Rainforests]]
[[Category:Islands]]</text>
      <sha1>tcv4vsn743nkjlz0exbwtegx9odmc2u</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar</title>
    <ns>0</ns>
    <id>95</id>
    <revision>
      <id>1095</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1095</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="525" sha1="6ulgapbvkx4ckkcln4p4bl9upng4qvn" xml:space="preserve">{{Other uses}}
{{Infobox animal
| family = Felidae
| habitat = [[Rainforest]], wetland
| diet = Carnivore
| conservation_status = Near threatened
}}
The '''jaguar''' is a big cat of the Americas, with a spotted coat and a powerful bite. This predator lives mainly in the [[Amazon rainforest|Amazon]] and nearby wetlands, swims well and hunts prey such as deer, caimans and [[sloth]]s. Only the [[tiger]] and the [[lion]] are larger cats. [[Deforestation]] has split the wild [[habitat]] of the species.

[[Category:Big cats]]</text>
      <sha1>6ulgapbvkx4ckkcln4p4bl9upng4qvn</sha1>
    </revision>
  </page>
  <page>
    <title>Tiger</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>1096</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1096</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="450" sha1="mt90vg3tewdytuie1x7ywj23r83hodu" xml:space="preserve">{{Infobox animal
| family = Felidae
| habitat = Forest
| diet = Carnivore
| conservation_status = Endangered
}}
The '''tiger''' is a big cat of Asia, larger than the [[lion]] and the [[jaguar]]. A striped predator, it hunts deer and other prey alone in the forest. [[Poaching]] and the loss of [[habitat]] have made it an [[endangered species]]. Most wild tigers live in [[India]], protected in reserves and [[national park]]s.

[[Category:Big cats]]</text>
      <sha1>mt90vg3tewdytuie1x7ywj23r83hodu</sha1>
    </revision>
  </page>
  <page>
    <title>Lion</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>1097</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1097</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="471" sha1="e6ilns4yzwe4fdg9cptutpw5hq58wfn" xml:space="preserve">{{Infobox animal
| family = Felidae
| habitat = Savanna
| diet = Carnivore
| conservation_status = Vulnerable
}}
The '''lion''' is a big cat that lives mainly on the savannas of Africa. Unlike the [[tiger]] and the [[jaguar]], this predator lives in groups, which hunt prey such as zebra and buffalo. The species has lost most of its [[habitat]], and its survival in the wild depends on [[Wildlife conservation|conservation]] in [[national park]]s.

[[Category:Big cats]]</text>
      <sha1>e6ilns4yzwe4fdg9cptutpw5hq58wfn</sha1>
    </revision>
  </page>
  <page>
    <title>Elephant</title>
    <ns>0</ns>
    <id>98</id>
    <revision>
      <id>1098</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1098</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="468" sha1="455c0jruyed7yux2m02iv9m4jqj8f6f" xml:space="preserve">{{Infobox animal
| family = Elephantidae
| habitat = Savanna, forest
| diet = Herbivore
| conservation_status = Endangered
}}
An '''elephant''' is a mammal with a trunk and tusks, the largest animal on land. Wild herds roam the savannas and [[rainforest]]s of Africa and Asia, spreading the seeds of forest trees. [[Poaching]] for ivory and the loss of [[habitat]] have made it an [[endangered species]], guarded by rangers in [[national park]]s.

[[Category:Mammals]]</text>
      <sha1>455c0jruyed7yux2m02iv9m4jqj8f6f</sha1>
    </revision>
  </page>
  <page>
    <title>Orangutan</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>1099</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1099</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="480" sha1="lssiuen59l5xkjzg0nzvkchl4ky3cny" xml:space="preserve">{{Infobox animal
| family = Hominidae
| habitat = [[Rainforest]]
| diet = Mostly fruit
| conservation_status = Critically endangered
}}
An '''orangutan''' is a great ape with red hair that lives in the [[rainforest]]s of [[Borneo]] and Sumatra. Unlike the [[gorilla]], the animal spends nearly all its life in the trees and builds a nest in the canopy each night. It breeds slowly, and [[deforestation]] of its [[habitat]] has made it an [[endangered species]].

[[Category:Apes]]</text>
      <sha1>lssiuen59l5xkjzg0nzvkchl4ky3cny</sha1>
    </revision>
  </page>
  <page>
    <title>Gorilla</title>
    <ns>0</ns>
    <id>100</id>
    <revision>
      <id>1100</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1100</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="517" sha1="ctu90tcbqpb6ziaxnbo7v8sx7amm28r" xml:space="preserve">{{Infobox animal
| family = Hominidae
| habitat = [[Rainforest]]
| diet = Herbivore
| conservation_status = Critically endangered
}}
A '''gorilla''' is a great ape of the [[rainforest]]s of central Africa, larger than the [[orangutan]]. The animals live in family groups and feed on leaves and stems. [[Poaching]], disease and [[deforestation]] have made it an [[endangered species]], though [[Wildlife conservation|conservation]] in [[national park]]s has helped wild mountain gorillas to recover.

[[Category:Apes]]</text>
      <sha1>ctu90tcbqpb6ziaxnbo7v8sx7amm28r</sha1>
    </revision>
  </page>
  <page>
    <title>Sloth</title>
    <ns>0</ns>
    <id>101</id>
    <revision>
      <id>1101</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1101</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="397" sha1="7vtkjgdiygj5vnllmdp1o0gyqca3qgs" xml:space="preserve">{{Infobox animal
| habitat = [[Rainforest]]
| diet = Herbivore
}}
A '''sloth''' is a slow mammal that hangs from trees in the [[Amazon rainforest|Amazon]] and other [[rainforest]]s of the Americas. The animal feeds on leaves in the canopy, where algae on its fur hide it from predators such as eagles and the [[jaguar]]. All its species depend on unbroken forest [[habitat]].

[[Category:Mammals]]</text>
      <sha1>7vtkjgdiygj5vnllmdp1o0gyqca3qgs</sha1>
    </revision>
  </page>
  <page>
    <title>Macaw</title>
    <ns>0</ns>
    <id>102</id>
    <revision>
      <id>1102</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1102</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="447" sha1="myxqxdaf425ki86oq408kjxo0qbs4dv" xml:space="preserve">{{Infobox animal
| family = Psittacidae
| habitat = [[Rainforest]]
| diet = Nuts and seeds
}}
A '''macaw''' is a large, colourful parrot of Central and South America. The birds nest in hollow trees in the canopy of the [[Amazon rainforest|Amazon]] and gather to eat clay on the banks of the [[Amazon River]]. [[Poaching]] for the pet trade and [[deforestation]] have left several [[endangered species]] rare in the wild.

[[Category:Wild animals]]</text>
      <sha1>myxqxdaf425ki86oq408kjxo0qbs4dv</sha1>
    </revision>
  </page>
  <page>
    <title>Python (snake)</title>
    <ns>0</ns>
    <id>103</id>
    <revision>
      <id>1103</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1103</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="455" sha1="id0isl51ce366m2anwyer9zbrltofrr" xml:space="preserve">{{Infobox animal
| family = Pythonidae
| habitat = [[Rainforest]], grassland
| diet = Carnivore
}}
A '''python''' is a snake of Africa, Asia and Australia that kills its prey by squeezing. The reticulated python, found in the [[rainforest]]s of [[Borneo]] and [[Java]], is the longest species of snake, though the [[anaconda]] is heavier. These predators have no venom and hunt birds and mammals by ambush in their forest [[habitat]].

[[Category:Snakes]]</text>
      <sha1>id0isl51ce366m2anwyer9zbrltofrr</sha1>
    </revision>
  </page>
  <page>
    <title>Anaconda</title>
    <ns>0</ns>
    <id>104</id>
    <revision>
      <id>1104</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1104</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="443" sha1="e0kh5jduw3yvvcvs3gzvn4hov12hy7m" xml:space="preserve">{{Infobox animal
| family = Boidae
| habitat = Rivers, swamps
| diet = Carnivore
}}
An '''anaconda''' is a snake of the swamps and rivers of South America, above all the [[Amazon River|Amazon]]. The green anaconda is the heaviest species of snake. Like a [[Python (snake)|python]], this predator coils around its prey. It shares its [[rainforest]] [[habitat]] with the [[jaguar]], one of the few wild animals that hunt it.

[[Category:Snakes]]</text>
      <sha1>e0kh5jduw3yvvcvs3gzvn4hov12hy7m</sha1>
    </revision>
  </page>
  <page>
    <title>Habitat</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>1105</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1105</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="350" sha1="7ri0jbsvd7ay5r4jv27tl0y1i997kbs" xml:space="preserve">A '''habitat''' is the natural environment in which a species finds food, shelter and mates. A [[rainforest]] holds many, from the forest floor to the canopy. Large wild animals such as the [[tiger]] and the [[elephant]] need wide ranges. Loss of habitat, often through [[deforestation]], is the main threat to [[biodiversity]].

[[Category:Ecology]]</text>
      <sha1>7ri0jbsvd7ay5r4jv27tl0y1i997kbs</sha1>
    </revision>
  </page>
  <page>
    <title>Biodiversity</title>
    <ns>0</ns>
    <id>106</id>
    <revision>
      <id>1106</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1106</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="369" sha1="t97crcfhevyrfjm7jl0b5s3iogg5gcf" xml:space="preserve">'''Biodiversity''' is the variety of living species and of the ecosystems that they form. It is greatest in tropical [[rainforest]]s such as the [[Amazon rainforest|Amazon]], and on coral reefs. Loss of [[habitat]], [[poaching]] and invasive animals drive wildlife towards extinction, which [[Wildlife conservation|conservation]] tries to prevent.

[[Category:Ecology]]</text>
      <sha1>t97crcfhevyrfjm7jl0b5s3iogg5gcf</sha1>
    </revision>
  </page>
  <page>
    <title>Deforestation</title>
    <ns>0</ns>
    <id>107</id>
    <revision>
      <id>1107</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1107</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="375" sha1="a4n12vc4oqjb0bivxzsrsesyh9euc9x" xml:space="preserve">'''Deforestation''' is the clearing of forest by logging or burning, mostly to make pasture and plantations. It is fastest in tropical [[rainforest]]s, including the [[Amazon rainforest|Amazon]] and [[Borneo]]. Felling trees releases carbon, reduces [[biodiversity]] and destroys the [[habitat]] of wildlife such as the [[orangutan]] and the [[jaguar]].

[[Category:Ecology]]</text>
      <sha1>a4n12vc4oqjb0bivxzsrsesyh9euc9x</sha1>
    </revision>
  </page>
  <page>
    <title>Endangered species</title>
    <ns>0</ns>
    <id>108</id>
    <revision>
      <id>1108</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1108</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="376" sha1="3ubemef1ryd69q378n35ffvq2lkr5su" xml:space="preserve">An '''endangered species''' is a kind of animal or plant at high risk of extinction in the wild. The usual threats are loss of [[habitat]] and [[poaching]]. The [[tiger]], the [[gorilla]] and the [[orangutan]] are examples. [[Wildlife conservation|Conservation]] groups count the remaining populations and press governments to protect them.

[[Category:Wildlife conservation]]</text>
      <sha1>3ubemef1ryd69q378n35ffvq2lkr5su</sha1>
    </revision>
  </page>
  <page>
    <title>Poaching</title>
    <ns>0</ns>
    <id>109</id>
    <revision>
      <id>1109</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1109</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="348" sha1="r5z61s0armnby2apouudtokvay9eqt5" xml:space="preserve">'''Poaching''' is the illegal hunting or capture of wild animals. Poachers kill the [[elephant]] for ivory and the [[tiger]] for its skin, and trap birds such as the [[macaw]] for sale. The trade threatens many [[endangered species]], so rangers patrol [[national park]]s and forest reserves to protect wildlife.

[[Category:Wildlife conservation]]</text>
      <sha1>r5z61s0armnby2apouudtokvay9eqt5</sha1>
    </revision>
  </page>
  <page>
    <title>Wildlife conservation</title>
    <ns>0</ns>
    <id>110</id>
    <revision>
      <id>1110</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1110</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="387" sha1="njsi9a3ew2l6o62fz00gqj0dt037pl3" xml:space="preserve">'''Wildlife conservation''' is the practice of protecting wild animals and their [[habitat]] in order to keep [[biodiversity]]. Its methods include [[national park]]s, laws against [[poaching]], corridors between forests and the breeding of [[endangered species]]. It has helped populations of the mountain [[gorilla]] and the [[tiger]] to grow again.

[[Category:Wildlife conservation]]</text>
      <sha1>njsi9a3ew2l6o62fz00gqj0dt037pl3</sha1>
    </revision>
  </page>
  <page>
    <title>National park</title>
    <ns>0</ns>
    <id>111</id>
    <revision>
      <id>1111</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1111</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="383" sha1="73wd70c0b8x4xlevvperil4ozji3fqg" xml:space="preserve">A '''national park''' is a protected area set aside for [[Wildlife conservation|conservation]] and for visitors. The first, Yellowstone, was created in 1872. Parks shelter the [[habitat]] of wildlife such as the [[lion]], the [[elephant]] and the [[gorilla]], and their rangers guard forests and animals against [[poaching]] and [[deforestation]].

[[Category:Wildlife conservation]]</text>
      <sha1>73wd70c0b8x4xlevvperil4ozji3fqg</sha1>
    </revision>
  </page>
  <page>
    <title>Central bank</title>
    <ns>0</ns>
    <id>112</id>
    <revision>
      <id>1112</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1112</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="382" sha1="tjo4mtjjzdmdthu1clxzog7tnxeiefx" xml:space="preserve">A '''central bank''' is a public institution that issues a [[currency]] and conducts [[monetary policy]]. It sets an [[interest rate]] to keep [[inflation]] low and the economy steady, and lends to [[bank]]s in a [[financial crisis]]. Examples are the [[Federal Reserve]], the [[European Central Bank]], the [[Bank of England]] and the [[Bank of Japan]].

[[Category:Central banks]]</text>
      <sha1>tjo4mtjjzdmdthu1clxzog7tnxeiefx</sha1>
    </revision>
  </page>
  <page>
    <title>Federal Reserve</title>
    <ns>0</ns>
    <id>113</id>
    <revision>
      <id>1113</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1113</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="585" sha1="cy2ynuc9r0mqxxeo39thkg06fjdtb0z" xml:space="preserve">{{Infobox central bank
| founded = 1913
| headquarters = [[Washington, D.C.]]
| currency = [[United States dollar]]
}}
The '''Federal Reserve''', or '''the Fed''', is the [[central bank]] of the [[United States]], based in [[Washington, D.C.|Washington]]. Its [[monetary policy]] aims at stable prices and low [[unemployment]]. A committee sets the [[interest rate]] at which [[bank]]s lend [[United States dollar|dollars]] overnight. Under [[Paul Volcker]] it fought [[inflation]], and after 2008 it bought [[Government bond|bonds]] to support the economy.

[[Category:Central banks]]</text>
      <sha1>cy2ynuc9r0mqxxeo39thkg06fjdtb0z</sha1>
    </revision>
  </page>
  <page>
    <title>European Central Bank</title>
    <ns>0</ns>
    <id>114</id>
    <revision>
      <id>1114</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1114</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="464" sha1="s3ackwvgnofodxeqm22sc3g6medkjcl" xml:space="preserve">{{Infobox central bank
| founded = 1998
| headquarters = [[Frankfurt]]
| currency = [[Euro]]
}}
The '''European Central Bank''' ('''ECB''') is the [[central bank]] of the countries that use the [[euro]]. From [[Frankfurt]] it sets one [[interest rate]] for all their economies, with a target of two per cent for [[inflation]]. It also supervises large [[bank]]s, and has bought [[government bond]]s to calm markets during a debt crisis.

[[Category:Central banks]]</text>
      <sha1>s3ackwvgnofodxeqm22sc3g6medkjcl</sha1>
    </revision>
  </page>
  <page>
    <title>Bank of England</title>
    <ns>0</ns>
    <id>115</id>
    <revision>
      <id>1115</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1115</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="493" sha1="rw486us7j2olgppettynrpa2khu1ub5" xml:space="preserve">{{Infobox central bank
| founded = 1694
| headquarters = [[London]]
| currency = [[Pound sterling]]
}}
The '''Bank of England''' is the [[central bank]] of the United Kingdom, founded in [[London]] in 1694 to lend to the government. It issues the [[Pound sterling|pound]] and supervises [[bank]]s. Since 1997 its [[monetary policy]] committee has set the [[interest rate]] independently, to meet a target for [[inflation]]. It began [[quantitative easing]] in 2009.

[[Category:Central banks]]</text>
      <sha1>rw486us7j2olgppettynrpa2khu1ub5</sha1>
    </revision>
  </page>
  <page>
    <title>Bank of Japan</title>
    <ns>0</ns>
    <id>116</id>
    <revision>
      <id>1116</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1116</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="442" sha1="o1qdbke4es42zes580uyqaxt3u01ynx" xml:space="preserve">{{Infobox central bank
| founded = 1882
| headquarters = Tokyo
| currency = Yen
}}
The '''Bank of Japan''' is the [[central bank]] of Japan and issues its [[currency]], the yen. Faced with falling prices and a weak economy, it cut its [[interest rate]] to zero in 1999 and pioneered [[quantitative easing]] in 2001. It bought a large share of the country's [[government bond]]s in an effort to raise [[inflation]].

[[Category:Central banks]]</text>
      <sha1>o1qdbke4es42zes580uyqaxt3u01ynx</sha1>
    </revision>
  </page>
  <page>
    <title>Paul Volcker</title>
    <ns>0</ns>
    <id>117</id>
    <revision>
      <id>1117</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1117</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="557" sha1="nkc3v4tcep2u6opscj7q8u6t6fwvd4w" xml:space="preserve">{{Infobox person
| birth_date = {{birth date|1927|9|5}}
| birth_place = Cape May, New Jersey
| occupation = Economist
| known_for = [[Federal Reserve]]
}}
'''Paul Volcker''' (1927–2019) was an American economist who chaired the [[Federal Reserve]] from 1979 to 1987. To end a decade of rising prices he tightened [[monetary policy]] and let [[interest rate]]s reach twenty per cent. The economy fell into [[recession]] and [[unemployment]] rose, but [[inflation]] dropped and the [[United States dollar|dollar]] strengthened.

[[Category:Central bankers]]</text>
      <sha1>nkc3v4tcep2u6opscj7q8u6t6fwvd4w</sha1>
    </revision>
  </page>
  <page>
    <title>Monetary policy</title>
    <ns>0</ns>
    <id>118</id>
    <revision>
      <id>1118</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1118</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="362" sha1="egknfotbwitgo5hn6yeiqtdj36cn6ij" xml:space="preserve">'''Monetary policy''' is the means by which a [[central bank]] steers the cost and supply of money. It raises [[interest rate]]s to slow borrowing when [[inflation]] is high, and cuts them to support the economy in a [[recession]]. When rates are near zero, the [[Federal Reserve]] and others have turned to [[quantitative easing]].

[[Category:Monetary policy]]</text>
      <sha1>egknfotbwitgo5hn6yeiqtdj36cn6ij</sha1>
    </revision>
  </page>
  <page>
    <title>Interest rate</title>
    <ns>0</ns>
    <id>119</id>
    <revision>
      <id>1119</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1119</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="380" sha1="7efvpir5md3lxfx6yp3wui6x41xd585" xml:space="preserve">An '''interest rate''' is the price of borrowing money, stated as a percentage of the loan. The rate that a [[central bank]] sets through [[monetary policy]] guides what [[bank]]s charge on mortgages and pay on savings. Higher rates slow spending and [[inflation]], lower the prices of [[Government bond|bonds]] and tend to strengthen a [[currency]].

[[Category:Monetary policy]]</text>
      <sha1>7efvpir5md3lxfx6yp3wui6x41xd585</sha1>
    </revision>
  </page>
  <page>
    <title>Quantitative easing</title>
    <ns>0</ns>
    <id>120</id>
    <revision>
      <id>1120</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1120</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="378" sha1="t29c347d1loojckp5ourq8nhfsaitdm" xml:space="preserve">'''Quantitative easing''' is a [[monetary policy]] in which a [[central bank]] creates money to buy [[government bond]]s. The purchases lower long-term [[interest rate]]s and encourage lending and investment. The [[Bank of Japan]] tried it first, and the [[Federal Reserve]] and the [[Bank of England]] followed in the [[financial crisis]] of 2008.

[[Category:Monetary policy]]</text>
      <sha1>t29c347d1loojckp5ourq8nhfsaitdm</sha1>
    </revision>
  </page>
  <page>
    <title>Inflation</title>
    <ns>0</ns>
    <id>121</id>
    <revision>
      <id>1121</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1121</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="380" sha1="opd55xdbj37eohw5brei65dva7yp8be" xml:space="preserve">'''Inflation''' is a general rise in prices, which lowers the value of money, wages and savings. It is measured by the cost of a basket of goods that households buy. Many [[central bank]]s, including the [[European Central Bank|ECB]] and the [[Federal Reserve|Fed]], aim for two per cent a year and raise [[interest rate]]s when the economy overheats.

[[Category:Macroeconomics]]</text>
      <sha1>opd55xdbj37eohw5brei65dva7yp8be</sha1>
    </revision>
  </page>
  <page>
    <title>Recession</title>
    <ns>0</ns>
    <id>122</id>
    <revision>
      <id>1122</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1122</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="368" sha1="9yfwefhqusp1ex74bwo61ybvuizd2gn" xml:space="preserve">A '''recession''' is a period in which an economy shrinks. Households and firms cut spending and investment, [[unemployment]] rises and [[inflation]] usually falls. It may follow a [[financial crisis]] or a sharp rise in [[interest rate]]s. A [[central bank]] responds by making borrowing cheaper, and governments borrow to support demand.

[[Category:Macroeconomics]]</text>
      <sha1>9yfwefhqusp1ex74bwo61ybvuizd2gn</sha1>
    </revision>
  </page>
  <page>
    <title>Unemployment</title>
    <ns>0</ns>
    <id>123</id>
    <revision>
      <id>1123</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1123</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="352" sha1="2r0dgwg0scisn0lwm66u5enozjnexqo" xml:space="preserve">'''Unemployment''' is the state of people who are looking for work and have none. Its rate rises in a [[recession]] and falls as the economy grows. When workers are scarce, wages and prices tend to climb, so a [[central bank]] such as the [[Federal Reserve]] weighs it against [[inflation]] when setting [[interest rate]]s.

[[Category:Macroeconomics]]</text>
      <sha1>2r0dgwg0scisn0lwm66u5enozjnexqo</sha1>
    </revision>
  </page>
  <page>
    <title>Financial crisis</title>
    <ns>0</ns>
    <id>124</id>
    <revision>
      <id>1124</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1124</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="381" sha1="ef2golbf65q9lxcr39puasgij130796" xml:space="preserve">A '''financial crisis''' is a sudden loss of confidence in which markets fall, [[bank]]s fail and lending dries up. The crisis of 2008 began with mortgage debt in the [[United States]] and caused a deep [[recession]]. The [[Federal Reserve]] and other [[central bank]]s cut [[interest rate]]s and lent money to keep credit flowing.

[[Category:Macroeconomics]]
[[Category:Banking]]</text>
      <sha1>ef2golbf65q9lxcr39puasgij130796</sha1>
    </revision>
  </page>
  <page>
    <title>Bank</title>
    <ns>0</ns>
    <id>125</id>
    <revision>
      <id>1125</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1125</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="349" sha1="1y9bfvssxw17t3mryjh3vsy1z174e35" xml:space="preserve">A '''bank''' is a financial institution that takes deposits and makes loans to households and firms. It earns the difference between the [[interest rate]] that borrowers pay and the one that savers receive. Banks hold reserves of money at the [[central bank]], which supervises them and lends to them in a [[financial crisis]].

[[Category:Banking]]</text>
      <sha1>1y9bfvssxw17t3mryjh3vsy1z174e35</sha1>
    </revision>
  </page>
  <page>
    <title>Government bond</title>
    <ns>0</ns>
    <id>126</id>
    <revision>
      <id>1126</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1126</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="356" sha1="40xszpsu2ioevvune0q5brs634g0yfr" xml:space="preserve">A '''government bond''' is a debt that a state sells to investors, promising regular interest and repayment on a fixed date. Its price in the market falls when [[interest rate]]s or [[inflation]] rise. [[Bank]]s hold bonds as safe assets, and a [[central bank]] buys them during [[quantitative easing]] to lower the cost of borrowing.

[[Category:Banking]]</text>
      <sha1>40xszpsu2ioevvune0q5brs634g0yfr</sha1>
    </revision>
  </page>
  <page>
    <title>Currency</title>
    <ns>0</ns>
    <id>127</id>
    <revision>
      <id>1127</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1127</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="345" sha1="9tod0jtof23tqlkblrde8vlmjl4ycra" xml:space="preserve">A '''currency''' is a system of money used in an economy and usually issued by a [[central bank]]. The [[United States dollar|dollar]], the [[euro]], the yen and the [[Pound sterling|pound]] are among the most traded. Exchange rates between them move in markets as investors compare [[interest rate]]s and [[inflation]].

[[Category:Currencies]]</text>
      <sha1>9tod0jtof23tqlkblrde8vlmjl4ycra</sha1>
    </revision>
  </page>
  <page>
    <title>United States dollar</title>
    <ns>0</ns>
    <id>128</id>
    <revision>
      <id>1128</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1128</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="409" sha1="4ocjwwr49hv3kwuewhyb8lfjo92bm97" xml:space="preserve">{{Infobox currency
| central_bank = [[Federal Reserve]]
| symbol = $
}}
The '''United States dollar''' is the [[currency]] of the [[United States]], issued by the [[Federal Reserve]]. Much of the world's trade and debt is priced in dollars, and [[central bank]]s hold more of it in their reserves than of the [[euro]]. Its exchange rate tends to rise with American [[interest rate]]s.

[[Category:Currencies]]</text>
      <sha1>4ocjwwr49hv3kwuewhyb8lfjo92bm97</sha1>
    </revision>
  </page>
  <page>
    <title>Euro</title>
    <ns>0</ns>
    <id>129</id>
    <revision>
      <id>1129</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1129</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="448" sha1="kbobmb93k3iiep1sw3cyvjdo99qe66s" xml:space="preserve">{{Infobox currency
| central_bank = [[European Central Bank]]
| symbol = €
}}
The '''euro''' is the [[currency]] of most members of the European Union, including [[Germany]] and [[Spain]]. It was introduced in financial markets in 1999 and as cash in 2002. The [[European Central Bank]] sets its [[monetary policy]] and [[interest rate]]s. After the [[United States dollar|dollar]], it is the money most held in reserves.

[[Category:Currencies]]</text>
      <sha1>kbobmb93k3iiep1sw3cyvjdo99qe66s</sha1>
    </revision>
  </page>
  <page>
    <title>Pound sterling</title>
    <ns>0</ns>
    <id>130</id>
    <revision>
      <id>1130</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1130</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="416" sha1="mqc4ea17hvuwzxdmpgfabcj3inmm72i" xml:space="preserve">{{Infobox currency
| central_bank = [[Bank of England]]
| symbol = £
}}
The '''pound sterling''' is the [[currency]] of the United Kingdom, issued by the [[Bank of England]]. It was the leading money of world trade before the [[United States dollar|dollar]]. Its exchange rate against the [[euro]] floats in the markets, and a fall raises the prices of imports and so adds to [[inflation]].

[[Category:Currencies]]</text>
      <sha1>mqc4ea17hvuwzxdmpgfabcj3inmm72i</sha1>
    </revision>
  </page>
  <page>
    <title>New York City</title>
    <ns>0</ns>
    <id>131</id>
    <revision>
      <id>1131</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1131</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="705" sha1="kjlwoyzqbnyj0rcxsvg7vjxxs6vh008" xml:space="preserve">{{Infobox settlement
| country = [[United States]]
| population = 8,804,190
| population_density = {{convert|11314|/km2}}
| area = {{convert|778|km2}}
| time_zone = Eastern
}}
'''New York City''', often called '''New York''', is the most populous city in the [[United States]]. Its five boroughs lie around a harbour at the mouth of the Hudson River, and had 8.8 million residents at the 2020 census.&lt;ref&gt;{{cite web |url=https://www.census.gov/ |publisher=United States Census Bureau}}&lt;/ref&gt; Like [[London]], the city is a centre of finance, publishing and theatre. It was the national capital before [[Washington, D.C.|Washington]].

== References ==
{{Reflist}}

[[Category:Cities in the United States]]</text>
      <sha1>kjlwoyzqbnyj0rcxsvg7vjxxs6vh008</sha1>
    </revision>
  </page>
  <page>
    <title>Washington, D.C.</title>
    <ns>0</ns>
    <id>132</id>
    <revision>
      <id>1132</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1132</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="581" sha1="t6pt4kyzn5bdeu0s25d0jnrqv5yxvdu" xml:space="preserve">{{Infobox settlement
| country = [[United States]]
| population = 689,545
| population_density = {{convert|4355|/km2}}
| area = {{convert|177|km2}}
| time_zone = Eastern
}}
'''Washington, D.C.''' is the capital city of the [[United States]], on the Potomac River south-west of [[New York City|New York]]. It is named after [[George Washington]] and belongs to no state. Congress, the president and the Supreme Court sit in the city, as do agencies of the government such as the [[Federal Reserve]] and [[NASA]].

[[Category:Cities in the United States]]
[[Category:Capital cities]]</text>
      <sha1>t6pt4kyzn5bdeu0s25d0jnrqv5yxvdu</sha1>
    </revision>
  </page>
  <page>
    <title>Seattle</title>
    <ns>0</ns>
    <id>133</id>
    <revision>
      <id>1133</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1133</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="518" sha1="i224x3u8980idnw95jf2zc61np1vzq5" xml:space="preserve">{{Infobox settlement
| country = [[United States]]
| population = 737,015
| population_density = {{convert|3388|/km2}}
| time_zone = Pacific
}}
'''Seattle''' is a port city in the north-west of the [[United States]] and the largest city in the state of [[Washington (state)|Washington]]. It lies between Puget Sound and a large lake, and grew on timber, shipping and aircraft. [[Amazon (company)|Amazon]] has its headquarters in the city, and [[Microsoft]] in a nearby suburb.

[[Category:Cities in the United States]]</text>
      <sha1>i224x3u8980idnw95jf2zc61np1vzq5</sha1>
    </revision>
  </page>
  <page>
    <title>London</title>
    <ns>0</ns>
    <id>134</id>
    <revision>
      <id>1134</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1134</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="498" sha1="h7ilxte2s6uk2zbydjds4bqwsm7tlby" xml:space="preserve">{{Infobox settlement
| country = [[England]]
| population = 8,800,000
| population_density = {{convert|5600|/km2}}
| area = {{convert|1572|km2}}
| time_zone = Greenwich
}}
'''London''' is the capital city of [[England]] and the United Kingdom. The Romans founded it on the River Thames, and it has nearly nine million residents. The city is the seat of Parliament and of the [[Bank of England]], and rivals [[New York City|New York]] as a centre of finance and theatre.

[[Category:Capital cities]]</text>
      <sha1>h7ilxte2s6uk2zbydjds4bqwsm7tlby</sha1>
    </revision>
  </page>
  <page>
    <title>Frankfurt</title>
    <ns>0</ns>
    <id>135</id>
    <revision>
      <id>1135</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1135</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="414" sha1="0mrzj7j1ho3xcbsnjhnoouy500697hu" xml:space="preserve">{{Infobox settlement
| country = [[Germany]]
| area = {{convert|248|km2}}
| time_zone = Central European
}}
'''Frankfurt''' is a city on the River Main in western [[Germany]]. A town of trade fairs since the Middle Ages, it has the country's busiest airport and its main stock exchange. The city is the seat of the [[European Central Bank]] and competes with [[London]] as a centre of finance.

[[Category:Cities]]</text>
      <sha1>0mrzj7j1ho3xcbsnjhnoouy500697hu</sha1>
    </revision>
  </page>
  <page>
    <title>Barcelona</title>
    <ns>0</ns>
    <id>136</id>
    <revision>
      <id>1136</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1136</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="487" sha1="2eyt8nz2rnw93ibgvrw1sipnhgprrzf" xml:space="preserve">{{Infobox settlement
| country = [[Spain]]
| population = 1,600,000
| population_density = {{convert|16000|/km2}}
| area = {{convert|101|km2}}
| time_zone = Central European
}}
'''Barcelona''' is a port city on the Mediterranean coast of [[Spain]] and the capital of the region of Catalonia. It is the country's second most populous city, and visitors come for its beaches, its medieval streets and the buildings of Antoni Gaudí. It is the home of [[FC Barcelona]].

[[Category:Cities]]</text>
      <sha1>2eyt8nz2rnw93ibgvrw1sipnhgprrzf</sha1>
    </revision>
  </page>
  <page>
    <title>Washington (state)</title>
    <ns>0</ns>
    <id>137</id>
    <revision>
      <id>1137</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1137</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="465" sha1="2en3layb6zk7tgwwn6p57g71g4drrkg" xml:space="preserve">{{Infobox U.S. state
| capital = Olympia
| largest_city = [[Seattle]]
| population = 7,705,281
}}
'''Washington''' is a state on the Pacific coast of the [[United States]], north of [[California]] and Oregon. It is named after [[George Washington]], and its largest city is [[Seattle]]. Mountains divide its wet western region from dry eastern valleys, whose [[orchard]]s grow more [[apple]]s than those of any other state.

[[Category:States of the United States]]</text>
      <sha1>2en3layb6zk7tgwwn6p57g71g4drrkg</sha1>
    </revision>
  </page>
  <page>
    <title>California</title>
    <ns>0</ns>
    <id>138</id>
    <revision>
      <id>1138</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1138</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="451" sha1="jzag44bu8z6rrp6vwss6c9q64b2ej0o" xml:space="preserve">{{Infobox U.S. state
| capital = Sacramento
| largest_city = Los Angeles
| population = 39,538,223
}}
'''California''' is a state on the Pacific coast of the [[United States]], and the most populous in the country. Its cities include Los Angeles and San Francisco, and its land ranges from desert to high mountains. The state is known for films, for the farms of its central valley and for [[Silicon Valley]].

[[Category:States of the United States]]</text>
      <sha1>jzag44bu8z6rrp6vwss6c9q64b2ej0o</sha1>
    </revision>
  </page>
  <page>
    <title>United States</title>
    <ns>0</ns>
    <id>139</id>
    <revision>
      <id>1139</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1139</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="604" sha1="gtsh8dc7gpqvcuib8qtxn9x0whpci6i" xml:space="preserve">{{Infobox country
| capital = [[Washington, D.C.]]
| largest_city = [[New York City]]
| population = 331,449,281
| currency = [[United States dollar]]
| official_language = English
}}
The '''United States''' is a country in North America made up of fifty states, among them [[California]] and [[Washington (state)|Washington]]. It declared independence in 1776, and [[George Washington]] became its first president. Its capital is [[Washington, D.C.]] and its largest city is [[New York City|New York]]. Its population is the third largest, after those of [[India]] and [[China]].

[[Category:Countries]]</text>
      <sha1>gtsh8dc7gpqvcuib8qtxn9x0whpci6i</sha1>
    </revision>
  </page>
  <page>
    <title>England</title>
    <ns>0</ns>
    <id>140</id>
    <revision>
      <id>1140</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1140</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="503" sha1="or287b6g9x26za8u0p4si5vb8ino4hj" xml:space="preserve">{{Infobox country
| capital = [[London]]
| largest_city = [[London]]
| population = 56,490,000
| currency = [[Pound sterling]]
| official_language = English
}}
'''England''' is a country that forms the largest part of the United Kingdom, with borders on Scotland and Wales. Its capital is [[London]], and its other cities include Birmingham and Manchester. The English language, the Industrial Revolution and the modern rules of [[Association football|football]] all began there.

[[Category:Countries]]</text>
      <sha1>or287b6g9x26za8u0p4si5vb8ino4hj</sha1>
    </revision>
  </page>
  <page>
    <title>Spain</title>
    <ns>0</ns>
    <id>141</id>
    <revision>
      <id>1141</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1141</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="456" sha1="n7nuyiltf1qtkoir0xzliagmlx3m69v" xml:space="preserve">{{Infobox country
| capital = Madrid
| largest_city = Madrid
| currency = [[Euro]]
| official_language = Spanish
}}
'''Spain''' is a country in south-western Europe, with coasts on the Atlantic and the Mediterranean. Its capital is Madrid and its second city is [[Barcelona]]. It is a monarchy of seventeen regions and, like [[Germany]], a member of the European Union. Its language spread to [[Argentina]] and much of the Americas.

[[Category:Countries]]</text>
      <sha1>n7nuyiltf1qtkoir0xzliagmlx3m69v</sha1>
    </revision>
  </page>
  <page>
    <title>Germany</title>
    <ns>0</ns>
    <id>142</id>
    <revision>
      <id>1142</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1142</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="467" sha1="g2s8n6ta8fvoquk5foarzan5z3d39cx" xml:space="preserve">{{Infobox country
| capital = Berlin
| largest_city = Berlin
| currency = [[Euro]]
| official_language = German
}}
'''Germany''' is a country in central Europe, a federation of sixteen states with borders on nine neighbours. Its capital is Berlin, and its other cities include Hamburg, Munich and [[Frankfurt]]. Divided after the Second World War and reunited in 1990, it has the largest population in the European Union and uses the [[euro]].

[[Category:Countries]]</text>
      <sha1>g2s8n6ta8fvoquk5foarzan5z3d39cx</sha1>
    </revision>
  </page>
  <page>
    <title>Brazil</title>
    <ns>0</ns>
    <id>143</id>
    <revision>
      <id>1143</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1143</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="507" sha1="4kjel2xlvfu4c95jaot37kownwsnzmv" xml:space="preserve">{{Infobox country
| capital = Brasília
| largest_city = São Paulo
| population = 203,000,000
| currency = Real
| official_language = Portuguese
}}
'''Brazil''' is the largest country in South America, with a long Atlantic coast and a border with [[Argentina]]. Its capital is Brasília and its language is Portuguese. The country holds most of the [[Amazon rainforest]], exports [[coffee]] and [[soybean]]s, and is famous for its carnival and its [[Association football|football]].

[[Category:Countries]]</text>
      <sha1>4kjel2xlvfu4c95jaot37kownwsnzmv</sha1>
    </revision>
  </page>
  <page>
    <title>Argentina</title>
    <ns>0</ns>
    <id>144</id>
    <revision>
      <id>1144</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1144</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="505" sha1="26l69sk8zfy7lt3xcveapvdbnupjprb" xml:space="preserve">{{Infobox country
| capital = Buenos Aires
| largest_city = Buenos Aires
| population = 46,000,000
| currency = Peso
| official_language = Spanish
}}
'''Argentina''' is a country in South America, between the Andes and the Atlantic and south of [[Brazil]]. It declared independence from [[Spain]] in 1816. About a third of its population lives in and around the capital, Buenos Aires. The country is known for its grassy plains, for tango and for [[Association football|football]].

[[Category:Countries]]</text>
      <sha1>26l69sk8zfy7lt3xcveapvdbnupjprb</sha1>
    </revision>
  </page>
  <page>
    <title>China</title>
    <ns>0</ns>
    <id>145</id>
    <revision>
      <id>1145</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1145</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="493" sha1="gs9ov04vnc0i3mydzr9adn8itt43hnw" xml:space="preserve">{{Infobox country
| capital = Beijing
| largest_city = Shanghai
| population = 1,411,000,000
| currency = Renminbi
| official_language = Chinese
}}
'''China''' is a country in East Asia with a population of about 1.4 billion. Its capital is Beijing, and most of its people live in the cities and river plains of the east. The Himalayas form its border with [[India]]. It has thousands of years of written history and is a major trading partner of the [[United States]].

[[Category:Countries]]</text>
      <sha1>gs9ov04vnc0i3mydzr9adn8itt43hnw</sha1>
    </revision>
  </page>
  <page>
    <title>India</title>
    <ns>0</ns>
    <id>146</id>
    <revision>
      <id>1146</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1146</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="476" sha1="8j7srrt0y3h101jrxztlbbcbk4wpfsk" xml:space="preserve">{{Infobox country
| capital = New Delhi
| largest_city = Mumbai
| population = 1,400,000,000
| currency = Rupee
| official_language = Hindi, English
}}
'''India''' is a country in South Asia whose population is rivalled only by that of [[China]]. It is a federation of states with many languages, and became independent in 1947. Its capital is New Delhi. The land stretches from the Himalayas to a tropical coast, and a monsoon brings most of its rain.

[[Category:Countries]]</text>
      <sha1>8j7srrt0y3h101jrxztlbbcbk4wpfsk</sha1>
    </revision>
  </page>
  <page>
    <title>Java</title>
    <ns>0</ns>
    <id>147</id>
    <revision>
      <id>1147</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1147</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="448" sha1="51zat20rh69yk1abo8lsg5fpcdy4ecv" xml:space="preserve">{{Other uses}}
{{Infobox island
| area = {{convert|130000|km2}}
| location = Indonesia
| population = 150,000,000
}}
'''Java''' is an island of Indonesia, south of [[Borneo]], and the most populous island in the world. The city of Jakarta lies on its northern coast. A chain of volcanoes gives it fertile [[soil]], on which farmers grow [[rice]], tea and [[coffee]]. A remnant of its [[rainforest]] shelters a rare rhinoceros.

[[Category:Islands]]</text>
      <sha1>51zat20rh69yk1abo8lsg5fpcdy4ecv</sha1>
    </revision>
  </page>
  <page>
    <title>George Washington</title>
    <ns>0</ns>
    <id>148</id>
    <revision>
      <id>1148</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1148</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="507" sha1="b502ckd788y3qxgx5zixpyb30pmz97r" xml:space="preserve">{{Infobox person
| birth_date = {{birth date|1732|2|22}}
| birth_place = Virginia
| occupation = Soldier, politician
}}
'''George Washington''' (1732–1799) was an American general and politician who served as the first president of the [[United States]]. He led the army in the war of independence and took office in [[New York City|New York]] in 1789. The capital, [[Washington, D.C.]], and the state of [[Washington (state)|Washington]] are named after him.

[[Category:Presidents of the United States]]</text>
      <sha1>b502ckd788y3qxgx5zixpyb30pmz97r</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (element)</title>
    <ns>0</ns>
    <id>149</id>
    <revision>
      <id>1149</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1149</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="454" sha1="1r29xnvz7407814bzqkbk1rt80mrw96" xml:space="preserve">{{Infobox element
| symbol = Hg
| atomic_number = 80
| melting_point = −38.8&amp;nbsp;°C
}}
'''Mercury''' is a chemical element, a heavy, silvery metal that is liquid at room temperature. It was long used in thermometers and lamps, and miners use it to extract [[gold]]. The metal is toxic: it builds up in fish and damages the nerves of people who eat them. It shares its name with the planet [[Mercury (planet)|Mercury]].

[[Category:Chemical elements]]</text>
      <sha1>1r29xnvz7407814bzqkbk1rt80mrw96</sha1>
    </revision>
  </page>
  <page>
    <title>Gold</title>
    <ns>0</ns>
    <id>150</id>
    <revision>
      <id>1150</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1150</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="454" sha1="pqnqut48poinvd00ujvyc69b8wvw69g" xml:space="preserve">{{Infobox element
| symbol = Au
| atomic_number = 79
| melting_point = 1064&amp;nbsp;°C
}}
'''Gold''' is a chemical element, a dense, soft, yellow metal that does not corrode. It is mined from rock and river gravel, sometimes with the help of toxic [[Mercury (element)|mercury]], and made into jewellery, coins and electrical contacts. It once backed most [[Currency|currencies]], and [[central bank]]s still keep bars of it.

[[Category:Chemical elements]]</text>
      <sha1>pqnqut48poinvd00ujvyc69b8wvw69g</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar Cars</title>
    <ns>0</ns>
    <id>151</id>
    <revision>
      <id>1151</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1151</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="527" sha1="4yirvu5u305xjqjgpde9114kdvy743y" xml:space="preserve">{{Infobox company
| industry = Automotive
| founded = 1922
| founders = William Lyons, William Walmsley
| headquarters = Coventry, [[England]]
| products = Luxury cars
}}
'''Jaguar''' is a British car manufacturer known for luxury saloons and sports cars such as the E-Type. The company began by making motorcycle sidecars and built its engines and vehicles in Coventry, [[England]]. Its racing cars won at Le Mans five times in the 1950s. [[Ford Motor Company|Ford]] owned the brand until 2008.

[[Category:Car manufacturers]]</text>
      <sha1>4yirvu5u305xjqjgpde9114kdvy743y</sha1>
    </revision>
  </page>
  <page>
    <title>Ford Motor Company</title>
    <ns>0</ns>
    <id>152</id>
    <revision>
      <id>1152</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1152</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="519" sha1="5qnn9zcvdux2krz1vlrdbpx8a01q62j" xml:space="preserve">{{Infobox company
| industry = Automotive
| founded = 1903
| founders = Henry Ford
| headquarters = Dearborn, Michigan
| products = Cars, trucks
}}
'''Ford Motor Company''' is an American car manufacturer founded by Henry Ford in 1903. Its moving assembly line made the Model T cheap enough for millions of drivers in the [[United States]]. The company builds cars, trucks and engines in factories on several continents, and once owned the luxury brands [[Jaguar Cars|Jaguar]] and Volvo.

[[Category:Car manufacturers]]</text>
      <sha1>5qnn9zcvdux2krz1vlrdbpx8a01q62j</sha1>
    </revision>
  </page>
  <page>
    <title>Apple (disambiguation)</title>
    <ns>0</ns>
    <id>153</id>
    <revision>
      <id>1153</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1153</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="105" sha1="9qfb6zn0jprq0tdz3cv03n0wjwgqth0" xml:space="preserve">'''Apple''' may refer to:
* [[Apple]], a fruit
* [[Apple Inc.]], a technology company

{{disambiguation}}</text>
      <sha1>9qfb6zn0jprq0tdz3cv03n0wjwgqth0</sha1>
    </revision>
  </page>
  <page>
    <title>Amazon</title>
    <ns>0</ns>
    <id>154</id>
    <revision>
      <id>1154</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1154</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="187" sha1="cymz6e425uo0r24l8y1tobooauj84kv" xml:space="preserve">'''Amazon''' may refer to:
* [[Amazon rainforest]], a forest in South America
* [[Amazon River]], the river that drains it
* [[Amazon (company)]], a technology company

{{disambiguation}}</text>
      <sha1>cymz6e425uo0r24l8y1tobooauj84kv</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury</title>
    <ns>0</ns>
    <id>155</id>
    <revision>
      <id>1155</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1155</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="141" sha1="i5gqtyle5gc8a0r3f4hajg0kcqtw1lb" xml:space="preserve">'''Mercury''' may refer to:
* [[Mercury (planet)]], the planet closest to the Sun
* [[Mercury (element)]], a liquid metal

{{disambiguation}}</text>
      <sha1>i5gqtyle5gc8a0r3f4hajg0kcqtw1lb</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar (disambiguation)</title>
    <ns>0</ns>
    <id>156</id>
    <revision>
      <id>1156</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1156</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="108" sha1="n0c36nsb1h8hwf4scnej7f3fsyftgj8" xml:space="preserve">'''Jaguar''' may refer to:
* [[Jaguar]], a big cat
* [[Jaguar Cars]], a car manufacturer

{{disambiguation}}</text>
      <sha1>n0c36nsb1h8hwf4scnej7f3fsyftgj8</sha1>
    </revision>
  </page>
  <page>
    <title>Washington</title>
    <ns>0</ns>
    <id>157</id>
    <revision>
      <id>1157</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1157</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="228" sha1="38vlpzs833hvs7qp91izdakbc0519o4" xml:space="preserve">'''Washington''' may refer to:
* [[Washington, D.C.]], the capital of the United States
* [[Washington (state)]], a state on the Pacific coast
* [[George Washington]], the first president of the United States

{{disambiguation}}</text>
      <sha1>38vlpzs833hvs7qp91izdakbc0519o4</sha1>
    </revision>
  </page>
  <page>
    <title>Python</title>
    <ns>0</ns>
    <id>158</id>
    <revision>
      <id>1158</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1158</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="151" sha1="4ao134z9nvpkrqm1aef1rxhbegw7n2v" xml:space="preserve">'''Python''' may refer to:
* [[Python (snake)]], a large snake
* [[Python (programming language)]], a language for writing software

{{disambiguation}}</text>
      <sha1>4ao134z9nvpkrqm1aef1rxhbegw7n2v</sha1>
    </revision>
  </page>
  <page>
    <title>Java (disambiguation)</title>
    <ns>0</ns>
    <id>159</id>
    <revision>
      <id>1159</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1159</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="146" sha1="fhddelnhf5pxorhrxo1ey4pt5mrls3a" xml:space="preserve">'''Java''' may refer to:
* [[Java]], an island of Indonesia
* [[Java (programming language)]], a language for writing software

{{disambiguation}}</text>
      <sha1>fhddelnhf5pxorhrxo1ey4pt5mrls3a</sha1>
    </revision>
  </page>
  <page>
    <title>Apple Computer</title>
    <ns>0</ns>
    <id>160</id>
    <redirect title="Apple Inc." />
    <revision>
      <id>1160</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1160</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="3ty2ytr3xz98423mj8efiz18khaf28e" xml:space="preserve">#REDIRECT [[Apple Inc.]]</text>
      <sha1>3ty2ytr3xz98423mj8efiz18khaf28e</sha1>
    </revision>
  </page>
  <page>
    <title>Apple Computer, Inc.</title>
    <ns>0</ns>
    <id>161</id>
    <redirect title="Apple Computer" />
    <revision>
      <id>1161</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1161</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="qqti0mmbvmy147rhp22k5iokbtb7ndm" xml:space="preserve">#REDIRECT [[Apple Computer]]</text>
      <sha1>qqti0mmbvmy147rhp22k5iokbtb7ndm</sha1>
    </revision>
  </page>
  <page>
    <title>Microsoft Corporation</title>
    <ns>0</ns>
    <id>162</id>
    <redirect title="Microsoft" />
    <revision>
      <id>1162</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1162</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="mbzbsinzjyl890e03qrg3i20vyc24ek" xml:space="preserve">#REDIRECT [[Microsoft]]</text>
      <sha1>mbzbsinzjyl890e03qrg3i20vyc24ek</sha1>
    </revision>
  </page>
  <page>
    <title>Amazon.com</title>
    <ns>0</ns>
    <id>163</id>
    <redirect title="Amazon (company)" />
    <revision>
      <id>1163</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1163</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="pknustmnagkrs3ynw7e3sqyj17vcbhb" xml:space="preserve">#REDIRECT [[Amazon (company)]]</text>
      <sha1>pknustmnagkrs3ynw7e3sqyj17vcbhb</sha1>
    </revision>
  </page>
  <page>
    <title>International Business Machines</title>
    <ns>0</ns>
    <id>164</id>
    <redirect title="IBM" />
    <revision>
      <id>1164</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1164</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" sha1="kmoigedwozm1b9hfxq20hfek2k9jjk7" xml:space="preserve">#REDIRECT [[IBM]]</text>
      <sha1>kmoigedwozm1b9hfxq20hfek2k9jjk7</sha1>
    </revision>
  </page>
  <page>
    <title>Samsung</title>
    <ns>0</ns>
    <id>165</id>
    <redirect title="Samsung Electronics" />
    <revision>
      <id>1165</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1165</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="p42rxqxefbxpbiks38jc4xfmy9fo273" xml:space="preserve">#REDIRECT [[Samsung Electronics]]</text>
      <sha1>p42rxqxefbxpbiks38jc4xfmy9fo273</sha1>
    </revision>
  </page>
  <page>
    <title>Windows</title>
    <ns>0</ns>
    <id>166</id>
    <redirect title="Microsoft Windows" />
    <revision>
      <id>1166</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1166</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="q4i53gdcbn4rrqnk5zblsoftc6qhpm9" xml:space="preserve">#REDIRECT [[Microsoft Windows]]</text>
      <sha1>q4i53gdcbn4rrqnk5zblsoftc6qhpm9</sha1>
    </revision>
  </page>
  <page>
    <title>Microchip</title>
    <ns>0</ns>
    <id>167</id>
    <redirect title="Integrated circuit" />
    <revision>
      <id>1167</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1167</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="32" sha1="899nbjvd9brhbyvfnvs8pae8yfpxayx" xml:space="preserve">#REDIRECT [[Integrated circuit]]</text>
      <sha1>899nbjvd9brhbyvfnvs8pae8yfpxayx</sha1>
    </revision>
  </page>
  <page>
    <title>AI</title>
    <ns>0</ns>
    <id>168</id>
    <redirect title="Artificial intelligence" />
    <revision>
      <id>1168</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1168</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="blu8d5zt0hvzcfyhloxm0to9roargpg" xml:space="preserve">#REDIRECT [[Artificial intelligence]]</text>
      <sha1>blu8d5zt0hvzcfyhloxm0to9roargpg</sha1>
    </revision>
  </page>
  <page>
    <title>Football</title>
    <ns>0</ns>
    <id>169</id>
    <redirect title="Association football" />
    <revision>
      <id>1169</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1169</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" sha1="6fgh0539iafbd1gs7yozrwwn4kd4s6s" xml:space="preserve">#REDIRECT [[Association football]]</text>
      <sha1>6fgh0539iafbd1gs7yozrwwn4kd4s6s</sha1>
    </revision>
  </page>
  <page>
    <title>Soccer</title>
    <ns>0</ns>
    <id>170</id>
    <redirect title="Association football" />
    <revision>
      <id>1170</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1170</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" sha1="6fgh0539iafbd1gs7yozrwwn4kd4s6s" xml:space="preserve">#REDIRECT [[Association football]]</text>
      <sha1>6fgh0539iafbd1gs7yozrwwn4kd4s6s</sha1>
    </revision>
  </page>
  <page>
    <title>World Cup</title>
    <ns>0</ns>
    <id>171</id>
    <redirect title="FIFA World Cup" />
    <revision>
      <id>1171</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1171</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="aupvkkf5t7tb3i8ckl59rn9uj1yysoz" xml:space="preserve">#REDIRECT [[FIFA World Cup]]</text>
      <sha1>aupvkkf5t7tb3i8ckl59rn9uj1yysoz</sha1>
    </revision>
  </page>
  <page>
    <title>Champions League</title>
    <ns>0</ns>
    <id>172</id>
    <redirect title="UEFA Champions League" />
    <revision>
      <id>1172</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1172</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" sha1="5i8a2obtlfou19998af47q5xzfpbd4x" xml:space="preserve">#REDIRECT [[UEFA Champions League]]</text>
      <sha1>5i8a2obtlfou19998af47q5xzfpbd4x</sha1>
    </revision>
  </page>
  <page>
    <title>European Cup</title>
    <ns>0</ns>
    <id>173</id>
    <redirect title="UEFA Champions League" />
    <revision>
      <id>1173</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1173</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" sha1="5i8a2obtlfou19998af47q5xzfpbd4x" xml:space="preserve">#REDIRECT [[UEFA Champions League]]</text>
      <sha1>5i8a2obtlfou19998af47q5xzfpbd4x</sha1>
    </revision>
  </page>
  <page>
    <title>Manchester United</title>
    <ns>0</ns>
    <id>174</id>
    <redirect title="Manchester United F.C." />
    <revision>
      <id>1174</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1174</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="36" sha1="judmuzisv8c1nyux7wj4yqti7lnnoe9" xml:space="preserve">#REDIRECT [[Manchester United F.C.]]</text>
      <sha1>judmuzisv8c1nyux7wj4yqti7lnnoe9</sha1>
    </revision>
  </page>
  <page>
    <title>Man Utd</title>
    <ns>0</ns>
    <id>175</id>
    <redirect title="Manchester United" />
    <revision>
      <id>1175</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1175</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="38s3qrh9ci0h7yn67w2wazektd2yza6" xml:space="preserve">#REDIRECT [[Manchester United]]</text>
      <sha1>38s3qrh9ci0h7yn67w2wazektd2yza6</sha1>
    </revision>
  </page>
  <page>
    <title>Real Madrid</title>
    <ns>0</ns>
    <id>176</id>
    <redirect title="Real Madrid CF" />
    <revision>
      <id>1176</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1176</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="4e4btob2h1cvjm49qfnscwjxfsou375" xml:space="preserve">#REDIRECT [[Real Madrid CF]]</text>
      <sha1>4e4btob2h1cvjm49qfnscwjxfsou375</sha1>
    </revision>
  </page>
  <page>
    <title>Bayern Munich</title>
    <ns>0</ns>
    <id>177</id>
    <redirect title="FC Bayern Munich" />
    <revision>
      <id>1177</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1177</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="2bbnz3izz0isnk1f5z8g0t9cp1691b6" xml:space="preserve">#REDIRECT [[FC Bayern Munich]]</text>
      <sha1>2bbnz3izz0isnk1f5z8g0t9cp1691b6</sha1>
    </revision>
  </page>
  <page>
    <title>Messi</title>
    <ns>0</ns>
    <id>178</id>
    <redirect title="Lionel Messi" />
    <revision>
      <id>1178</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1178</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="lz9w2j9wjd0g5nwhs53ebatgq1wyf99" xml:space="preserve">#REDIRECT [[Lionel Messi]]</text>
      <sha1>lz9w2j9wjd0g5nwhs53ebatgq1wyf99</sha1>
    </revision>
  </page>
  <page>
    <title>Maradona</title>
    <ns>0</ns>
    <id>179</id>
    <redirect title="Diego Maradona" />
    <revision>
      <id>1179</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1179</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="mqqs62ibpl23c758m7soxpoegomviqx" xml:space="preserve">#REDIRECT [[Diego Maradona]]</text>
      <sha1>mqqs62ibpl23c758m7soxpoegomviqx</sha1>
    </revision>
  </page>
  <page>
    <title>ESA</title>
    <ns>0</ns>
    <id>180</id>
    <redirect title="European Space Agency" />
    <revision>
      <id>1180</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1180</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" sha1="sqk6gjgcwswv2iw5hjcnv0sd0azg7qp" xml:space="preserve">#REDIRECT [[European Space Agency]]</text>
      <sha1>sqk6gjgcwswv2iw5hjcnv0sd0azg7qp</sha1>
    </revision>
  </page>
  <page>
    <title>ISS</title>
    <ns>0</ns>
    <id>181</id>
    <redirect title="International Space Station" />
    <revision>
      <id>1181</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1181</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="41" sha1="77tlffj9rnam9fo9ik13fvo8r9r4ug9" xml:space="preserve">#REDIRECT [[International Space Station]]</text>
      <sha1>77tlffj9rnam9fo9ik13fvo8r9r4ug9</sha1>
    </revision>
  </page>
  <page>
    <title>Apples</title>
    <ns>0</ns>
    <id>182</id>
    <redirect title="Apple" />
    <revision>
      <id>1182</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1182</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="ndcyrih7b3zykaob2qqcfd5cg8y57z3" xml:space="preserve">#REDIRECT [[Apple]]</text>
      <sha1>ndcyrih7b3zykaob2qqcfd5cg8y57z3</sha1>
    </revision>
  </page>
  <page>
    <title>Corn</title>
    <ns>0</ns>
    <id>183</id>
    <redirect title="Maize" />
    <revision>
      <id>1183</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1183</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="sqlzsha236mbuaad3fu7iwnyxo1v3gy" xml:space="preserve">#REDIRECT [[Maize]]</text>
      <sha1>sqlzsha236mbuaad3fu7iwnyxo1v3gy</sha1>
    </revision>
  </page>
  <page>
    <title>Farming</title>
    <ns>0</ns>
    <id>184</id>
    <redirect title="Agriculture" />
    <revision>
      <id>1184</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1184</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="tswuje7oow6j1uj0flcuwx14yvssnfi" xml:space="preserve">#REDIRECT [[Agriculture]]</text>
      <sha1>tswuje7oow6j1uj0flcuwx14yvssnfi</sha1>
    </revision>
  </page>
  <page>
    <title>Cow</title>
    <ns>0</ns>
    <id>185</id>
    <redirect title="Cattle" />
    <revision>
      <id>1185</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1185</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="9bka3g7zun4ogifvm8xknuixf2h0rr6" xml:space="preserve">#REDIRECT [[Cattle]]</text>
      <sha1>9bka3g7zun4ogifvm8xknuixf2h0rr6</sha1>
    </revision>
  </page>
  <page>
    <title>Amazonia</title>
    <ns>0</ns>
    <id>186</id>
    <redirect title="Amazon rainforest" />
    <revision>
      <id>1186</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1186</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="84unv2pa5ojzbypgs8pb97wosb0yy6j" xml:space="preserve">#REDIRECT [[Amazon rainforest]]</text>
      <sha1>84unv2pa5ojzbypgs8pb97wosb0yy6j</sha1>
    </revision>
  </page>
  <page>
    <title>The Fed</title>
    <ns>0</ns>
    <id>187</id>
    <redirect title="Federal Reserve" />
    <revision>
      <id>1187</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1187</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="a6ahelpik4601waomscrwqrpchs87qd" xml:space="preserve">#REDIRECT [[Federal Reserve]]</text>
      <sha1>a6ahelpik4601waomscrwqrpchs87qd</sha1>
    </revision>
  </page>
  <page>
    <title>ECB</title>
    <ns>0</ns>
    <id>188</id>
    <redirect title="European Central Bank" />
    <revision>
      <id>1188</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1188</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" sha1="nusv7swv06fp9nbhhhhttl7rycz2gi0" xml:space="preserve">#REDIRECT [[European Central Bank]]</text>
      <sha1>nusv7swv06fp9nbhhhhttl7rycz2gi0</sha1>
    </revision>
  </page>
  <page>
    <title>US dollar</title>
    <ns>0</ns>
    <id>189</id>
    <redirect title="United States dollar" />
    <revision>
      <id>1189</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1189</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" sha1="166hootaztwpkwcaqrmn9nuh82b7fn7" xml:space="preserve">#REDIRECT [[United States dollar]]</text>
      <sha1>166hootaztwpkwcaqrmn9nuh82b7fn7</sha1>
    </revision>
  </page>
  <page>
    <title>New York</title>
    <ns>0</ns>
    <id>190</id>
    <redirect title="New York City" />
    <revision>
      <id>1190</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1190</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="fguwxdk2gcsxqgyjyebxl9aqpn0mg0x" xml:space="preserve">#REDIRECT [[New York City]]</text>
      <sha1>fguwxdk2gcsxqgyjyebxl9aqpn0mg0x</sha1>
    </revision>
  </page>
  <page>
    <title>NYC</title>
    <ns>0</ns>
    <id>191</id>
    <redirect title="New York City" />
    <revision>
      <id>1191</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1191</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="fguwxdk2gcsxqgyjyebxl9aqpn0mg0x" xml:space="preserve">#REDIRECT [[New York City]]</text>
      <sha1>fguwxdk2gcsxqgyjyebxl9aqpn0mg0x</sha1>
    </revision>
  </page>
  <page>
    <title>USA</title>
    <ns>0</ns>
    <id>192</id>
    <redirect title="United States" />
    <revision>
      <id>1192</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1192</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="ju80gui3dho5bw70q7obfkdmjkt1i7c" xml:space="preserve">#REDIRECT [[United States]]</text>
      <sha1>ju80gui3dho5bw70q7obfkdmjkt1i7c</sha1>
    </revision>
  </page>
  <page>
    <title>Quicksilver</title>
    <ns>0</ns>
    <id>193</id>
    <redirect title="Mercury (element)" />
    <revision>
      <id>1193</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1193</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="s403wpbujcrsuvrzwjhn9ed58w9bera" xml:space="preserve">#REDIRECT [[Mercury (element)]]</text>
      <sha1>s403wpbujcrsuvrzwjhn9ed58w9bera</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Main topic classifications</title>
    <ns>14</ns>
    <id>194</id>
    <revision>
      <id>1194</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1194</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="cmwkwqr9vnai6issk88jf1yoz95ji8d" xml:space="preserve">The top of the category tree.</text>
      <sha1>cmwkwqr9vnai6issk88jf1yoz95ji8d</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Technology</title>
    <ns>14</ns>
    <id>195</id>
    <revision>
      <id>1195</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1195</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="lbwasy3wt87nd56lokppw65fazjul9i" xml:space="preserve">[[Category:Main topic classifications]]</text>
      <sha1>lbwasy3wt87nd56lokppw65fazjul9i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Sports</title>
    <ns>14</ns>
    <id>196</id>
    <revision>
      <id>1196</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1196</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="lbwasy3wt87nd56lokppw65fazjul9i" xml:space="preserve">[[Category:Main topic classifications]]</text>
      <sha1>lbwasy3wt87nd56lokppw65fazjul9i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Science</title>
    <ns>14</ns>
    <id>197</id>
    <revision>
      <id>1197</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1197</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="lbwasy3wt87nd56lokppw65fazjul9i" xml:space="preserve">[[Category:Main topic classifications]]</text>
      <sha1>lbwasy3wt87nd56lokppw65fazjul9i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Food and farming</title>
    <ns>14</ns>
    <id>198</id>
    <revision>
      <id>1198</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1198</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="lbwasy3wt87nd56lokppw65fazjul9i" xml:space="preserve">[[Category:Main topic classifications]]</text>
      <sha1>lbwasy3wt87nd56lokppw65fazjul9i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Nature</title>
    <ns>14</ns>
    <id>199</id>
    <revision>
      <id>1199</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1199</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="lbwasy3wt87nd56lokppw65fazjul9i" xml:space="preserve">[[Category:Main topic classifications]]</text>
      <sha1>lbwasy3wt87nd56lokppw65fazjul9i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Economy</title>
    <ns>14</ns>
    <id>200</id>
    <revision>
      <id>1200</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1200</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="lbwasy3wt87nd56lokppw65fazjul9i" xml:space="preserve">[[Category:Main topic classifications]]</text>
      <sha1>lbwasy3wt87nd56lokppw65fazjul9i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Geography</title>
    <ns>14</ns>
    <id>201</id>
    <revision>
      <id>1201</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1201</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="lbwasy3wt87nd56lokppw65fazjul9i" xml:space="preserve">[[Category:Main topic classifications]]</text>
      <sha1>lbwasy3wt87nd56lokppw65fazjul9i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:People</title>
    <ns>14</ns>
    <id>202</id>
    <revision>
      <id>1202</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1202</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="lbwasy3wt87nd56lokppw65fazjul9i" xml:space="preserve">[[Category:Main topic classifications]]</text>
      <sha1>lbwasy3wt87nd56lokppw65fazjul9i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Computing</title>
    <ns>14</ns>
    <id>203</id>
    <revision>
      <id>1203</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1203</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="kp5jif483amdy9ub9wrc71xpyooc82r" xml:space="preserve">[[Category:Technology]]</text>
      <sha1>kp5jif483amdy9ub9wrc71xpyooc82r</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Technology companies</title>
    <ns>14</ns>
    <id>204</id>
    <revision>
      <id>1204</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1204</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="45" sha1="czsf5yjpw5tlfx2gulwmv4bfnedwofu" xml:space="preserve">[[Category:Computing]]
[[Category:Companies]]</text>
      <sha1>czsf5yjpw5tlfx2gulwmv4bfnedwofu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Technology companies of the United States</title>
    <ns>14</ns>
    <id>205</id>
    <revision>
      <id>1205</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1205</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="21ml0yiq91q3pbqntunlqbv2qyoetgm" xml:space="preserve">[[Category:Technology companies]]</text>
      <sha1>21ml0yiq91q3pbqntunlqbv2qyoetgm</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Software companies</title>
    <ns>14</ns>
    <id>206</id>
    <revision>
      <id>1206</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1206</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="55" sha1="4gor77uy0n6yom0fm1kfei7p0ln5xe9" xml:space="preserve">[[Category:Technology companies]]
[[Category:Software]]</text>
      <sha1>4gor77uy0n6yom0fm1kfei7p0ln5xe9</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Computer hardware companies</title>
    <ns>14</ns>
    <id>207</id>
    <revision>
      <id>1207</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1207</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="cwq2q4804iioazkez6l2awb98use5gm" xml:space="preserve">[[Category:Technology companies]]
[[Category:Computer hardware]]</text>
      <sha1>cwq2q4804iioazkez6l2awb98use5gm</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Internet companies</title>
    <ns>14</ns>
    <id>208</id>
    <revision>
      <id>1208</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1208</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="62" sha1="1cuvkwciw1twdcfagdn88vdw50yzb20" xml:space="preserve">[[Category:Technology companies]]
[[Category:Online services]]</text>
      <sha1>1cuvkwciw1twdcfagdn88vdw50yzb20</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Technology company founders</title>
    <ns>14</ns>
    <id>209</id>
    <revision>
      <id>1209</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1209</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="53" sha1="8reze3h9o672csaolmsds6itm2wsj2a" xml:space="preserve">[[Category:Technology companies]]
[[Category:People]]</text>
      <sha1>8reze3h9o672csaolmsds6itm2wsj2a</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Software</title>
    <ns>14</ns>
    <id>210</id>
    <revision>
      <id>1210</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1210</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="bgdf3aicjenzysmtrm8nlgv30q0z403" xml:space="preserve">[[Category:Computing]]</text>
      <sha1>bgdf3aicjenzysmtrm8nlgv30q0z403</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Operating systems</title>
    <ns>14</ns>
    <id>211</id>
    <revision>
      <id>1211</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1211</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="5s0t1ov3cjpb2r56onhqpqo2c1elnv5" xml:space="preserve">[[Category:Software]]</text>
      <sha1>5s0t1ov3cjpb2r56onhqpqo2c1elnv5</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Programming languages</title>
    <ns>14</ns>
    <id>212</id>
    <revision>
      <id>1212</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1212</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="5s0t1ov3cjpb2r56onhqpqo2c1elnv5" xml:space="preserve">[[Category:Software]]</text>
      <sha1>5s0t1ov3cjpb2r56onhqpqo2c1elnv5</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Computer hardware</title>
    <ns>14</ns>
    <id>213</id>
    <revision>
      <id>1213</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1213</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="bgdf3aicjenzysmtrm8nlgv30q0z403" xml:space="preserve">[[Category:Computing]]</text>
      <sha1>bgdf3aicjenzysmtrm8nlgv30q0z403</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Smartphones</title>
    <ns>14</ns>
    <id>214</id>
    <revision>
      <id>1214</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1214</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="4f3w96vby08lxej799zrmcu2vzi6wew" xml:space="preserve">[[Category:Computer hardware]]</text>
      <sha1>4f3w96vby08lxej799zrmcu2vzi6wew</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Online services</title>
    <ns>14</ns>
    <id>215</id>
    <revision>
      <id>1215</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1215</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="bgdf3aicjenzysmtrm8nlgv30q0z403" xml:space="preserve">[[Category:Computing]]</text>
      <sha1>bgdf3aicjenzysmtrm8nlgv30q0z403</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Football</title>
    <ns>14</ns>
    <id>216</id>
    <revision>
      <id>1216</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1216</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="hewxhce79w3hihplkktpdrzjpk0dcza" xml:space="preserve">[[Category:Sports]]</text>
      <sha1>hewxhce79w3hihplkktpdrzjpk0dcza</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Football clubs</title>
    <ns>14</ns>
    <id>217</id>
    <revision>
      <id>1217</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1217</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="4unu5i84dmh4c7iqyu0c3szjbfrvjjh" xml:space="preserve">[[Category:Football]]</text>
      <sha1>4unu5i84dmh4c7iqyu0c3szjbfrvjjh</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Football competitions</title>
    <ns>14</ns>
    <id>218</id>
    <revision>
      <id>1218</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1218</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="4unu5i84dmh4c7iqyu0c3szjbfrvjjh" xml:space="preserve">[[Category:Football]]</text>
      <sha1>4unu5i84dmh4c7iqyu0c3szjbfrvjjh</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Footballers</title>
    <ns>14</ns>
    <id>219</id>
    <revision>
      <id>1219</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1219</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="41" sha1="tw0s79lk0rmzklyy0akyztuc2aqekh2" xml:space="preserve">[[Category:Football]]
[[Category:People]]</text>
      <sha1>tw0s79lk0rmzklyy0akyztuc2aqekh2</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Football in England</title>
    <ns>14</ns>
    <id>220</id>
    <revision>
      <id>1220</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1220</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="4unu5i84dmh4c7iqyu0c3szjbfrvjjh" xml:space="preserve">[[Category:Football]]</text>
      <sha1>4unu5i84dmh4c7iqyu0c3szjbfrvjjh</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Football in Spain</title>
    <ns>14</ns>
    <id>221</id>
    <revision>
      <id>1221</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1221</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="4unu5i84dmh4c7iqyu0c3szjbfrvjjh" xml:space="preserve">[[Category:Football]]</text>
      <sha1>4unu5i84dmh4c7iqyu0c3szjbfrvjjh</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Football clubs in England</title>
    <ns>14</ns>
    <id>222</id>
    <revision>
      <id>1222</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1222</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="60" sha1="0b178tp59bi1arqwxtlf2zfzatzyzvn" xml:space="preserve">[[Category:Football clubs]]
[[Category:Football in England]]</text>
      <sha1>0b178tp59bi1arqwxtlf2zfzatzyzvn</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Football clubs in Spain</title>
    <ns>14</ns>
    <id>223</id>
    <revision>
      <id>1223</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1223</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="58" sha1="b6n3p9kzw9otqie7zwxbp5lgnl5wnth" xml:space="preserve">[[Category:Football clubs]]
[[Category:Football in Spain]]</text>
      <sha1>b6n3p9kzw9otqie7zwxbp5lgnl5wnth</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Outer space</title>
    <ns>14</ns>
    <id>224</id>
    <revision>
      <id>1224</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1224</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="s1bnl1xnrfr5ioqvwgixr3t221s7ne7" xml:space="preserve">[[Category:Science]]</text>
      <sha1>s1bnl1xnrfr5ioqvwgixr3t221s7ne7</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Astronomy</title>
    <ns>14</ns>
    <id>225</id>
    <revision>
      <id>1225</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1225</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="dcjlyahxt8iqzb7m4nnys9z0juw3901" xml:space="preserve">[[Category:Outer space]]</text>
      <sha1>dcjlyahxt8iqzb7m4nnys9z0juw3901</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Solar System</title>
    <ns>14</ns>
    <id>226</id>
    <revision>
      <id>1226</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1226</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="evn5x3yj092f4u97gldciwn22f0rgwo" xml:space="preserve">[[Category:Astronomy]]</text>
      <sha1>evn5x3yj092f4u97gldciwn22f0rgwo</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Planets</title>
    <ns>14</ns>
    <id>227</id>
    <revision>
      <id>1227</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1227</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="ntu0nef89s9ez4bvdcz242g5nk9ad45" xml:space="preserve">[[Category:Solar System]]</text>
      <sha1>ntu0nef89s9ez4bvdcz242g5nk9ad45</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Spaceflight</title>
    <ns>14</ns>
    <id>228</id>
    <revision>
      <id>1228</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1228</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="dcjlyahxt8iqzb7m4nnys9z0juw3901" xml:space="preserve">[[Category:Outer space]]</text>
      <sha1>dcjlyahxt8iqzb7m4nnys9z0juw3901</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Space agencies</title>
    <ns>14</ns>
    <id>229</id>
    <revision>
      <id>1229</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1229</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="6nw4fsm4vhrhenax3w61qwl8zdbhawa" xml:space="preserve">[[Category:Spaceflight]]</text>
      <sha1>6nw4fsm4vhrhenax3w61qwl8zdbhawa</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Space missions</title>
    <ns>14</ns>
    <id>230</id>
    <revision>
      <id>1230</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1230</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="6nw4fsm4vhrhenax3w61qwl8zdbhawa" xml:space="preserve">[[Category:Spaceflight]]</text>
      <sha1>6nw4fsm4vhrhenax3w61qwl8zdbhawa</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Spacecraft</title>
    <ns>14</ns>
    <id>231</id>
    <revision>
      <id>1231</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1231</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="6nw4fsm4vhrhenax3w61qwl8zdbhawa" xml:space="preserve">[[Category:Spaceflight]]</text>
      <sha1>6nw4fsm4vhrhenax3w61qwl8zdbhawa</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Astronauts</title>
    <ns>14</ns>
    <id>232</id>
    <revision>
      <id>1232</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1232</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="44" sha1="s6nhyzge80obnhkm63luocckmsjmdyz" xml:space="preserve">[[Category:Spaceflight]]
[[Category:People]]</text>
      <sha1>s6nhyzge80obnhkm63luocckmsjmdyz</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Chemical elements</title>
    <ns>14</ns>
    <id>233</id>
    <revision>
      <id>1233</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1233</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="s1bnl1xnrfr5ioqvwgixr3t221s7ne7" xml:space="preserve">[[Category:Science]]</text>
      <sha1>s1bnl1xnrfr5ioqvwgixr3t221s7ne7</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Agriculture</title>
    <ns>14</ns>
    <id>234</id>
    <revision>
      <id>1234</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1234</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="nqilezkbw0rs4xscdgcgtbw0wlqmrl6" xml:space="preserve">[[Category:Food and farming]]</text>
      <sha1>nqilezkbw0rs4xscdgcgtbw0wlqmrl6</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Foods</title>
    <ns>14</ns>
    <id>235</id>
    <revision>
      <id>1235</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1235</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="nqilezkbw0rs4xscdgcgtbw0wlqmrl6" xml:space="preserve">[[Category:Food and farming]]</text>
      <sha1>nqilezkbw0rs4xscdgcgtbw0wlqmrl6</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Crops</title>
    <ns>14</ns>
    <id>236</id>
    <revision>
      <id>1236</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1236</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="hqkacz3v30ks0c4cyvywpat1qwpwyvl" xml:space="preserve">[[Category:Agriculture]]</text>
      <sha1>hqkacz3v30ks0c4cyvywpat1qwpwyvl</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Edible fruits</title>
    <ns>14</ns>
    <id>237</id>
    <revision>
      <id>1237</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1237</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="chhj5aaxs3zrktcfp7vbu49pk04b4jv" xml:space="preserve">[[Category:Crops]]
[[Category:Foods]]</text>
      <sha1>chhj5aaxs3zrktcfp7vbu49pk04b4jv</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Cereals</title>
    <ns>14</ns>
    <id>238</id>
    <revision>
      <id>1238</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1238</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="chhj5aaxs3zrktcfp7vbu49pk04b4jv" xml:space="preserve">[[Category:Crops]]
[[Category:Foods]]</text>
      <sha1>chhj5aaxs3zrktcfp7vbu49pk04b4jv</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Orchard crops</title>
    <ns>14</ns>
    <id>239</id>
    <revision>
      <id>1239</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1239</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="izusdaafrl0w9mk9b26o9vkqupkkfae" xml:space="preserve">[[Category:Crops]]</text>
      <sha1>izusdaafrl0w9mk9b26o9vkqupkkfae</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Tropical crops</title>
    <ns>14</ns>
    <id>240</id>
    <revision>
      <id>1240</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1240</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="izusdaafrl0w9mk9b26o9vkqupkkfae" xml:space="preserve">[[Category:Crops]]</text>
      <sha1>izusdaafrl0w9mk9b26o9vkqupkkfae</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Farm animals</title>
    <ns>14</ns>
    <id>241</id>
    <revision>
      <id>1241</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1241</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="hqkacz3v30ks0c4cyvywpat1qwpwyvl" xml:space="preserve">[[Category:Agriculture]]</text>
      <sha1>hqkacz3v30ks0c4cyvywpat1qwpwyvl</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Farming methods</title>
    <ns>14</ns>
    <id>242</id>
    <revision>
      <id>1242</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1242</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="hqkacz3v30ks0c4cyvywpat1qwpwyvl" xml:space="preserve">[[Category:Agriculture]]</text>
      <sha1>hqkacz3v30ks0c4cyvywpat1qwpwyvl</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Wildlife</title>
    <ns>14</ns>
    <id>243</id>
    <revision>
      <id>1243</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1243</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="1gubwb64adva7z7r8kt2oewljbl5na9" xml:space="preserve">[[Category:Nature]]</text>
      <sha1>1gubwb64adva7z7r8kt2oewljbl5na9</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Wild animals</title>
    <ns>14</ns>
    <id>244</id>
    <revision>
      <id>1244</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1244</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="hpvp6psiv7bp9uwudmn92gctn5o6vtt" xml:space="preserve">[[Category:Wildlife]]</text>
      <sha1>hpvp6psiv7bp9uwudmn92gctn5o6vtt</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Mammals</title>
    <ns>14</ns>
    <id>245</id>
    <revision>
      <id>1245</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1245</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="h2up8d1ud2rc76w1qttld493fs5xsrf" xml:space="preserve">[[Category:Wild animals]]</text>
      <sha1>h2up8d1ud2rc76w1qttld493fs5xsrf</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Big cats</title>
    <ns>14</ns>
    <id>246</id>
    <revision>
      <id>1246</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1246</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="hw1gvjd0r3vp6ehfgsoinwr4n3o9q79" xml:space="preserve">[[Category:Mammals]]</text>
      <sha1>hw1gvjd0r3vp6ehfgsoinwr4n3o9q79</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Apes</title>
    <ns>14</ns>
    <id>247</id>
    <revision>
      <id>1247</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1247</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="hw1gvjd0r3vp6ehfgsoinwr4n3o9q79" xml:space="preserve">[[Category:Mammals]]</text>
      <sha1>hw1gvjd0r3vp6ehfgsoinwr4n3o9q79</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Snakes</title>
    <ns>14</ns>
    <id>248</id>
    <revision>
      <id>1248</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1248</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="h2up8d1ud2rc76w1qttld493fs5xsrf" xml:space="preserve">[[Category:Wild animals]]</text>
      <sha1>h2up8d1ud2rc76w1qttld493fs5xsrf</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Ecology</title>
    <ns>14</ns>
    <id>249</id>
    <revision>
      <id>1249</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1249</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="54" sha1="ri2k0qks048i6wfen8ugtmr4kvscxhk" xml:space="preserve">[[Category:Nature]]
[[Category:Wildlife conservation]]</text>
      <sha1>ri2k0qks048i6wfen8ugtmr4kvscxhk</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Wildlife conservation</title>
    <ns>14</ns>
    <id>250</id>
    <revision>
      <id>1250</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1250</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="42" sha1="s4my3xan91w7rtcg7iyal2ljyoy8hrc" xml:space="preserve">[[Category:Wildlife]]
[[Category:Ecology]]</text>
      <sha1>s4my3xan91w7rtcg7iyal2ljyoy8hrc</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Rainforests</title>
    <ns>14</ns>
    <id>251</id>
    <revision>
      <id>1251</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1251</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="s8f7gbs14i9wd9uj8xim238o52eyr6y" xml:space="preserve">[[Category:Ecology]]</text>
      <sha1>s8f7gbs14i9wd9uj8xim238o52eyr6y</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Companies</title>
    <ns>14</ns>
    <id>252</id>
    <revision>
      <id>1252</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1252</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="areya2r5ij8z7eawcz8fh7ujji74zuu" xml:space="preserve">[[Category:Economy]]</text>
      <sha1>areya2r5ij8z7eawcz8fh7ujji74zuu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Car manufacturers</title>
    <ns>14</ns>
    <id>253</id>
    <revision>
      <id>1253</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1253</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="sqr7rlmb1mzfjkej7anr51xmvej0c41" xml:space="preserve">[[Category:Companies]]</text>
      <sha1>sqr7rlmb1mzfjkej7anr51xmvej0c41</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Macroeconomics</title>
    <ns>14</ns>
    <id>254</id>
    <revision>
      <id>1254</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1254</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="areya2r5ij8z7eawcz8fh7ujji74zuu" xml:space="preserve">[[Category:Economy]]</text>
      <sha1>areya2r5ij8z7eawcz8fh7ujji74zuu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Monetary policy</title>
    <ns>14</ns>
    <id>255</id>
    <revision>
      <id>1255</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1255</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="seysychxpds8jcx8hs4ucu1i6kdr3fc" xml:space="preserve">[[Category:Macroeconomics]]</text>
      <sha1>seysychxpds8jcx8hs4ucu1i6kdr3fc</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Banking</title>
    <ns>14</ns>
    <id>256</id>
    <revision>
      <id>1256</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1256</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="areya2r5ij8z7eawcz8fh7ujji74zuu" xml:space="preserve">[[Category:Economy]]</text>
      <sha1>areya2r5ij8z7eawcz8fh7ujji74zuu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Central banks</title>
    <ns>14</ns>
    <id>257</id>
    <revision>
      <id>1257</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1257</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="49" sha1="5f353erc5b8l0blbjb2a6fbhavjqljf" xml:space="preserve">[[Category:Banking]]
[[Category:Monetary policy]]</text>
      <sha1>5f353erc5b8l0blbjb2a6fbhavjqljf</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Central bankers</title>
    <ns>14</ns>
    <id>258</id>
    <revision>
      <id>1258</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1258</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="46" sha1="a4vri2ivr6hf05i9qpk73ajmh6de9ef" xml:space="preserve">[[Category:Central banks]]
[[Category:People]]</text>
      <sha1>a4vri2ivr6hf05i9qpk73ajmh6de9ef</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Currencies</title>
    <ns>14</ns>
    <id>259</id>
    <revision>
      <id>1259</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1259</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="fqrw5esee5xja60ybdra4ueecjjmnzl" xml:space="preserve">[[Category:Monetary policy]]</text>
      <sha1>fqrw5esee5xja60ybdra4ueecjjmnzl</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Countries</title>
    <ns>14</ns>
    <id>260</id>
    <revision>
      <id>1260</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1260</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="r7q4d2ub752kkhfefu4acfx2pvocz9m" xml:space="preserve">[[Category:Geography]]</text>
      <sha1>r7q4d2ub752kkhfefu4acfx2pvocz9m</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Cities</title>
    <ns>14</ns>
    <id>261</id>
    <revision>
      <id>1261</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1261</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="r7q4d2ub752kkhfefu4acfx2pvocz9m" xml:space="preserve">[[Category:Geography]]</text>
      <sha1>r7q4d2ub752kkhfefu4acfx2pvocz9m</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Capital cities</title>
    <ns>14</ns>
    <id>262</id>
    <revision>
      <id>1262</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1262</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="44y2eptad4p6ie61ogx0xkk3kkpnscz" xml:space="preserve">[[Category:Cities]]</text>
      <sha1>44y2eptad4p6ie61ogx0xkk3kkpnscz</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Places in the United States</title>
    <ns>14</ns>
    <id>263</id>
    <revision>
      <id>1263</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1263</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="r7q4d2ub752kkhfefu4acfx2pvocz9m" xml:space="preserve">[[Category:Geography]]</text>
      <sha1>r7q4d2ub752kkhfefu4acfx2pvocz9m</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Cities in the United States</title>
    <ns>14</ns>
    <id>264</id>
    <revision>
      <id>1264</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1264</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="60" sha1="p1n2x1phu3xrpu81bcv42cnvty67yff" xml:space="preserve">[[Category:Cities]]
[[Category:Places in the United States]]</text>
      <sha1>p1n2x1phu3xrpu81bcv42cnvty67yff</sha1>
    </revision>
  </page>
  <page>
    <title>Category:States of the United States</title>
    <ns>14</ns>
    <id>265</id>
    <revision>
      <id>1265</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1265</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="40" sha1="czrt4bho6yngekym42ikc1iwhw2mk3x" xml:space="preserve">[[Category:Places in the United States]]</text>
      <sha1>czrt4bho6yngekym42ikc1iwhw2mk3x</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Islands</title>
    <ns>14</ns>
    <id>266</id>
    <revision>
      <id>1266</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1266</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="r7q4d2ub752kkhfefu4acfx2pvocz9m" xml:space="preserve">[[Category:Geography]]</text>
      <sha1>r7q4d2ub752kkhfefu4acfx2pvocz9m</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Rivers</title>
    <ns>14</ns>
    <id>267</id>
    <revision>
      <id>1267</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1267</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="r7q4d2ub752kkhfefu4acfx2pvocz9m" xml:space="preserve">[[Category:Geography]]</text>
      <sha1>r7q4d2ub752kkhfefu4acfx2pvocz9m</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Living people</title>
    <ns>14</ns>
    <id>268</id>
    <revision>
      <id>1268</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1268</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="e0f4piigay9sv8v0se23lnctzbndd98" xml:space="preserve">[[Category:People]]</text>
      <sha1>e0f4piigay9sv8v0se23lnctzbndd98</sha1>
    </revision>
  </page>
  <page>
    <title>Category:1955 births</title>
    <ns>14</ns>
    <id>269</id>
    <revision>
      <id>1269</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1269</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="e0f4piigay9sv8v0se23lnctzbndd98" xml:space="preserve">[[Category:People]]</text>
      <sha1>e0f4piigay9sv8v0se23lnctzbndd98</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Presidents of the United States</title>
    <ns>14</ns>
    <id>270</id>
    <revision>
      <id>1270</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1270</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="m7zauy3vg4rys2mue2zzthqqw2v8c5v" xml:space="preserve">[[Category:Heads of state]]</text>
      <sha1>m7zauy3vg4rys2mue2zzthqqw2v8c5v</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Heads of state</title>
    <ns>14</ns>
    <id>271</id>
    <revision>
      <id>1271</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1271</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="dqlc7me95umhgcbki282udk07zgfqkh" xml:space="preserve">Pages about heads of state.</text>
      <sha1>dqlc7me95umhgcbki282udk07zgfqkh</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Companies established in 1975</title>
    <ns>14</ns>
    <id>272</id>
    <revision>
      <id>1272</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1272</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="42" sha1="pcxl8i8nizjoqhr89s8zzdywg7mw9ev" xml:space="preserve">Pages about companies established in 1975.</text>
      <sha1>pcxl8i8nizjoqhr89s8zzdywg7mw9ev</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Companies established in 1976</title>
    <ns>14</ns>
    <id>273</id>
    <revision>
      <id>1273</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1273</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="42" sha1="h0f3lgqxpl5i7hvxqtylrri7ab6tv0c" xml:space="preserve">Pages about companies established in 1976.</text>
      <sha1>h0f3lgqxpl5i7hvxqtylrri7ab6tv0c</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Disambiguation pages</title>
    <ns>14</ns>
    <id>274</id>
    <revision>
      <id>1274</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1274</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="pcixqyil2kmox98s849x2dx2hcb3fj0" xml:space="preserve">Pages about disambiguation pages.</text>
      <sha1>pcixqyil2kmox98s849x2dx2hcb3fj0</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Articles with unsourced statements</title>
    <ns>14</ns>
    <id>275</id>
    <revision>
      <id>1275</id>
      <timestamp>2025-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1275</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="13" sha1="2twjmejn56ditxo46hqinfh52nh6flb" xml:space="preserve">__HIDDENCAT__</text>
      <sha1>2twjmejn56ditxo46hqinfh52nh6flb</sha1>
    </revision>
  </page>
</mediawiki>
