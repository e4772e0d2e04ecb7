<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="scat-scout" tests="9" failures="1" errors="1">
  <testsuite name="scat-scout" tests="9" failures="1" errors="1" skipped="0">
    <properties>
      <property name="status" value="graded"/>
      <property name="score" value="80"/>
      <property name="maxScore" value="100"/>
    </properties>
    <testcase name="builds" classname="scat-scout"/>
    <testcase name="outline" classname="scat-scout"/>
    <testcase name="format" classname="scat-scout">
      <failure type="prompt worded differently" message="The prompt differs from the handout&#39;s.">The output matches the handout, line by line.

FAIL  format.prompt
Seed:      1
Input:     nothing to type

The prompt differs from the handout&#39;s.

            0123456789
expected  Enter two integers (row and column):
yours     Enter two integers (row and colunm):
                                          ^ expected &quot;m&quot;, found &quot;n&quot;

Try it:    java ScatScout 1</failure>
    </testcase>
    <testcase name="seed" classname="scat-scout"/>
    <testcase name="counts" classname="scat-scout"/>
    <testcase name="reveal" classname="scat-scout"/>
    <testcase name="win" classname="scat-scout">
      <error type="blocked" message="No game got as far as a win.">The game is won when the last clear cell is exposed.

Could not be checked (win): No game got as far as a win.</error>
    </testcase>
    <testcase name="loss" classname="scat-scout"/>
    <testcase name="final-board" classname="scat-scout"/>
    <system-out>Notes
  - &lt;a&gt; &amp; &lt;b&gt; were set aside.</system-out>
  </testsuite>
</testsuites>
