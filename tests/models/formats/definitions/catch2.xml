<?xml version="1.0" encoding="UTF-8"?>
<Catch2TestRun name="c2" rng-seed="3113641603" xml-format-version="3" catch2-version="3.16.0">
  <TestCase name="Sums" filename="c2.cpp" line="4">
    <Section name="plain" filename="c2.cpp" line="4">
      <Section name="small" filename="c2.cpp" line="4">
        <BenchmarkResults name="sum" samples="20" resamples="1000" iterations="20" clockResolution="27.5845" estimatedDuration="552800">
          <!-- All values in nano seconds -->
          <mean value="1277.13" lowerBound="1175.1" upperBound="1559.15" ci="0.95"/>
          <standardDeviation value="386.852" lowerBound="98.2292" upperBound="747.326" ci="0.95"/>
          <outliers variance="0.893103" lowMild="0" lowSevere="0" highMild="0" highSevere="4"/>
        </BenchmarkResults>
        <OverallResults successes="0" failures="0" expectedFailures="0" skipped="false"/>
      </Section>
      <OverallResults successes="0" failures="0" expectedFailures="0" skipped="false"/>
    </Section>
    <Section name="plain" filename="c2.cpp" line="4">
      <Section name="large" filename="c2.cpp" line="4">
        <BenchmarkResults name="sum" samples="20" resamples="1000" iterations="2" clockResolution="27.5845" estimatedDuration="574120">
          <!-- All values in nano seconds -->
          <mean value="11433.1" lowerBound="11352.5" upperBound="11679.6" ci="0.95"/>
          <standardDeviation value="296.599" lowerBound="97.3779" upperBound="565.101" ci="0.95"/>
          <outliers variance="0.0475" lowMild="0" lowSevere="0" highMild="2" highSevere="1"/>
        </BenchmarkResults>
        <OverallResults successes="0" failures="0" expectedFailures="0" skipped="false"/>
      </Section>
      <OverallResults successes="0" failures="0" expectedFailures="0" skipped="false"/>
    </Section>
    <OverallResult success="true" skips="0"/>
  </TestCase>
  <TestCase name="Names" filename="c2.cpp" line="5">
    <BenchmarkResults name="a sum with a name that is far too long for the first column of the table, and goes on for a third and even for a fourth line of it" samples="20" resamples="1000" iterations="414" clockResolution="27.5845" estimatedDuration="546480">
      <!-- All values in nano seconds -->
      <mean value="60.5822" lowerBound="60.4501" upperBound="60.9897" ci="0.95"/>
      <standardDeviation value="0.495242" lowerBound="0.16859" upperBound="0.977786" ci="0.95"/>
      <outliers variance="0.0475" lowMild="0" lowSevere="0" highMild="0" highSevere="1"/>
    </BenchmarkResults>
    <OverallResult success="true" skips="0"/>
  </TestCase>
  <TestCase name="Broken" filename="c2.cpp" line="6">
    <BenchmarkResults name="throws">
      <failed message="Unknown exception"/>
    </BenchmarkResults>
    <Exception filename="c2.cpp" line="6">
      Unknown exception
    </Exception>
    <OverallResult success="false" skips="0"/>
  </TestCase>
  <OverallResults successes="0" failures="1" expectedFailures="0" skips="0"/>
  <OverallResultsCases successes="2" failures="1" expectedFailures="0" skips="0"/>
</Catch2TestRun>
