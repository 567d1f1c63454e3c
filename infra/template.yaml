AWSTemplateFormatVersion: "2010-09-09"
Transform: [AWS::LanguageExtensions, AWS::Serverless-2016-10-31]
Description: Parlour, party games for phones. Deploy it with `make deploy`; docs/deploy.md explains the parameters.

Parameters:
  SecretArn:
    Type: String
    Description: The Secrets Manager secret that the deploy script keeps for this stack.
  SecretVersion:
    Type: String
    Description: Its current version. CloudFormation reads a secret again only when the reference to it changes.
  OriginHashes:
    Type: String
    NoEcho: true
    Description: The SHA-256 of each secret header that CloudFront may send, in URL-safe Base64, with commas between.
  HasUnsplashKey:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Whether that secret holds one.
  Architecture:
    Type: String
    Default: x86_64
    AllowedValues: [x86_64, arm64]
  HoldSeconds:
    Type: Number
    Default: 0
    MinValue: 0
    MaxValue: 25
    Description: How long a poll may wait for a change. Above 0, every room keeps one Lambda busy.
  PatienceSeconds:
    Type: Number
    Default: 120
    MinValue: 0
    Description: How long a turn lasts before any player may move it on.
  PollsPerSecond:
    Type: Number
    Default: 20
    MinValue: 1
    Description: Throttle for the polls that get past CloudFront's cache.
  VotesPerSecond:
    Type: Number
    Default: 15
    MinValue: 1
    Description: Throttle for each of the routes that every player calls in every round, which are vote, clue and me.
  SocketsPerSecond:
    Type: Number
    Default: 1
    MinValue: 1
    Description: Throttle for new WebSockets.
  PushesPerDay:
    Type: Number
    Default: 2000000
    MinValue: 0
    Description: How many messages the sockets may be sent in a day. After that, and with 0, screens poll.
  MovesPerSecond:
    Type: Number
    Default: 3
    MinValue: 1
    Description: Throttle for each other route.
  Burst:
    Type: Number
    Default: 60
    MinValue: 20
    Description: How many requests a route takes at once before its throttle applies.
  MaxReadUnits:
    Type: Number
    Default: 200
    MinValue: 1
    Description: The table's cap on read request units a second.
  MaxWriteUnits:
    Type: Number
    Default: 90
    MinValue: 1
    Description: The table's cap on write request units a second.
  WafRateLimit:
    Type: Number
    Default: 0
    MinValue: 0
    Description: Requests one address may make in five minutes, at least 10, or 0 for no WAF. In us-east-1 only.
  WebAclArn:
    Type: String
    Default: ""
    Description: A web ACL of your own for CloudFront, for a stack in any region.
  AlertEmail:
    Type: String
    Default: ""
    Description: Where budget mails and alarms go. Without it there are none.
  MonthlyBudget:
    Type: Number
    Default: 10
    MinValue: 1
    Description: The account's spending in US dollars at which the budget mail is sent.
  DomainName:
    Type: String
    Default: ""
    Description: The site's own domain.
  CertificateArn:
    Type: String
    Default: ""
    AllowedPattern: ^(arn:[a-z-]+:acm:us-east-1:.+)?$
    Description: The domain's ACM certificate, which CloudFront needs to be in us-east-1.
  ContentTtlSeconds:
    Type: Number
    Default: 60
    MinValue: 0
    Description: How long a function may go without checking for new questions and photos.
  UnsplashApiUrl:
    Type: String
    Default: https://api.unsplash.com
  DailyRefresh:
    Type: String
    Default: "on"
    AllowedValues: ["on", "off"]
    Description: With off, photos are fetched from Unsplash only when the owner asks.
  EmulatorUrl:
    Type: String
    Default: ""
    Description: Where an emulator serves the APIs by their ids. Leave it empty on AWS.
  LogRetentionDays:
    Type: Number
    Default: 14
    AllowedValues: [1, 3, 7, 14, 30, 90, 365]
  ExistingTable:
    Type: String
    Default: ""
    Description: A restored or retained table to use in place of the stack's own.

Rules:
  DomainNeedsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs a CertificateArn.
  WafNeedsVirginia:
    RuleCondition: !Not [!Equals [!Ref WafRateLimit, "0"]]
    Assertions:
      - Assert: !Equals [!Ref AWS::Region, us-east-1]
        AssertDescription: CloudFront takes web ACLs from us-east-1 alone. Deploy there, or give WebAclArn.

Conditions:
  HasKey: !Equals [!Ref HasUnsplashKey, "true"]
  OwnTable: !Equals [!Ref ExistingTable, ""]
  OwnDomain: !And [!Not [!Equals [!Ref DomainName, ""]], !Not [!Equals [!Ref CertificateArn, ""]]]
  OwnWaf: !Not [!Equals [!Ref WafRateLimit, "0"]]
  GivenWaf: !Not [!Equals [!Ref WebAclArn, ""]]
  Emulated: !Not [!Equals [!Ref EmulatorUrl, ""]]
  Alerts: !Not [!Equals [!Ref AlertEmail, ""]]

Mappings:
  # A test compares these with `endpoints` in functions/src/lib.rs.
  Routes:
    Create: {Key: "POST /api/rooms"}
    View: {Key: "GET /api/view/{code}"}
    Health: {Key: GET /api/health}
    Me: {Key: "GET /api/rooms/{code}/me"}
    Join: {Key: "POST /api/rooms/{code}/join"}
    Start: {Key: "POST /api/rooms/{code}/start"}
    Swap: {Key: "POST /api/rooms/{code}/swap"}
    Discard: {Key: "POST /api/rooms/{code}/discard"}
    Vote: {Key: "POST /api/rooms/{code}/vote"}
    Ready: {Key: "POST /api/rooms/{code}/ready"}
    Clue: {Key: "POST /api/rooms/{code}/clue"}
    Lists: {Key: POST /api/lists}
    Guess: {Key: "POST /api/rooms/{code}/guess"}
    Score: {Key: "POST /api/rooms/{code}/score"}
    Next: {Key: "POST /api/rooms/{code}/next"}
    Leave: {Key: "POST /api/rooms/{code}/leave"}
    Host: {Key: "POST /api/rooms/{code}/host"}
    Seat: {Key: "POST /api/rooms/{code}/seat"}
    Claim: {Key: "POST /api/rooms/{code}/claim"}
    ListQuestions: {Key: "GET /api/admin/questions"}
    AddQuestion: {Key: "POST /api/admin/questions"}
    EditQuestion: {Key: "PUT /api/admin/questions/{id}"}
    DeleteQuestion: {Key: "DELETE /api/admin/questions/{id}"}
    Batch: {Key: "POST /api/admin/questions/batch"}
    Export: {Key: "GET /api/admin/questions.csv"}
    Import: {Key: "POST /api/admin/questions/import"}
    Overview: {Key: "GET /api/admin/pictures"}
    Gallery: {Key: "GET /api/admin/pictures/{category}"}
    Sources: {Key: "PUT /api/admin/pictures/{category}"}
    Ban: {Key: "PUT /api/admin/bans/{id}"}
    ListBans: {Key: "GET /api/admin/bans"}
    LiftBan: {Key: "DELETE /api/admin/bans/{id}"}
    Refresh: {Key: "POST /api/admin/refresh"}
  # What a role can be allowed to do to the table. The start of an item's key says what kind it is.
  Rights:
    ReadRooms: {Actions: [dynamodb:GetItem], Keys: ["room#*"]}
    WriteRooms: {Actions: [dynamodb:PutItem, dynamodb:UpdateItem], Keys: ["room#*"]}
    KeepSockets: {Actions: [dynamodb:GetItem, dynamodb:UpdateItem], Keys: ["sockets#*", pushes]}
    ReadContent: {Actions: [dynamodb:GetItem, dynamodb:Query], Keys: [revision, questions, albums, bans]}
    ReadOverview: {Actions: [dynamodb:GetItem, dynamodb:Query], Keys: [sources, refresh, games, banned]}
    CountGames: {Actions: [dynamodb:UpdateItem], Keys: [games]}
    CountAttempts: {Actions: [dynamodb:GetItem, dynamodb:UpdateItem], Keys: ["limit#*"]}
    WriteQuestions: {Actions: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem], Keys: [questions, revision]}
    WriteCuration: {Actions: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem], Keys: [bans, banned, sources, refresh, revision]}
    WriteAlbums: {Actions: [dynamodb:PutItem, dynamodb:UpdateItem], Keys: [albums, refresh, revision]}

Globals:
  Function:
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [!Ref Architecture]
    # Memory buys CPU, which a move needs to push its view in time, and to load 5,000 questions.
    MemorySize: 512
    Timeout: 5
    LoggingConfig: {LogGroup: !Ref Logs}
    Environment:
      Variables:
        PARLOUR_TABLE: !If [OwnTable, !Ref Table, !Ref ExistingTable]
        PARLOUR_HOLD_S: !Ref HoldSeconds
        PARLOUR_PATIENCE_S: !Ref PatienceSeconds
        PARLOUR_CONTENT_TTL_S: !Ref ContentTtlSeconds
        PARLOUR_DAILY_REFRESH: !Ref DailyRefresh
        PARLOUR_MAX_WRITE_UNITS: !Ref MaxWriteUnits
        PARLOUR_PUSHES_PER_DAY: !Ref PushesPerDay
        PARLOUR_CONNECTIONS_URL: !If
          - Emulated
          - !Sub ${EmulatorUrl}/${LiveApi}/live
          - !Sub https://${LiveApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
        # No reference to the secret belongs here: a template may have 60, and these count once for each function.
        PARLOUR_ORIGIN_HASHES: !Ref OriginHashes

Resources:
  # ---- Data ----

  Table:
    Type: AWS::DynamoDB::Table
    Condition: OwnTable
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      OnDemandThroughput: {MaxReadRequestUnits: !Ref MaxReadUnits, MaxWriteRequestUnits: !Ref MaxWriteUnits}
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  Logs:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogRetentionDays}

  # ---- The site, and one origin for it and the API ----

  SiteBucket:
    Type: AWS::S3::Bucket
    Properties:
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}

  SiteBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref SiteBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: cloudfront.amazonaws.com}
            Action: s3:GetObject
            Resource: !Sub ${SiteBucket.Arn}/*
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}

  # CloudFront's names are shared by all regions of an account, so each has the region in it.
  SiteAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  # Each file's own Cache-Control decides.
  SiteCaching:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-site
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 31536000
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingGzip: true
          EnableAcceptEncodingBrotli: true
          CookiesConfig: {CookieBehavior: none}
          HeadersConfig: {HeaderBehavior: none}
          QueryStringsConfig: {QueryStringBehavior: none}

  # One key for all of a room's polls lets CloudFront collapse them. The minimum overrides `no-store`,
  # so no other route may have this policy.
  ViewCaching:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-view
        MinTTL: 1
        DefaultTTL: 1
        MaxTTL: 1
        ParametersInCacheKeyAndForwardedToOrigin:
          # Phones differ in the encodings they accept, and each would be a cache key of its own.
          EnableAcceptEncodingGzip: true
          EnableAcceptEncodingBrotli: false
          CookiesConfig: {CookieBehavior: none}
          HeadersConfig: {HeaderBehavior: none}
          QueryStringsConfig: {QueryStringBehavior: whitelist, QueryStrings: [after]}

  # For the limit on unknown codes. What is forwarded here is no part of the cache's key.
  ViewForwarding:
    Type: AWS::CloudFront::OriginRequestPolicy
    Properties:
      OriginRequestPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-view
        CookiesConfig: {CookieBehavior: none}
        HeadersConfig: {HeaderBehavior: whitelist, Headers: [CloudFront-Viewer-Address]}
        QueryStringsConfig: {QueryStringBehavior: none}

  SecurityHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: >-
              default-src 'self'; img-src 'self' data: https://images.unsplash.com; object-src 'none';
              base-uri 'none'; form-action 'self'; frame-ancestors 'none'
          ContentTypeOptions: {Override: true}
          FrameOptions: {Override: true, FrameOption: DENY}
          ReferrerPolicy: {Override: true, ReferrerPolicy: no-referrer}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}

  # Browsers before Chromium 97 and Safari 16 know no narrower way to allow WebAssembly.
  OnePhoneHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-phone
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: >-
              default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:; object-src 'none';
              base-uri 'none'; form-action 'self'; frame-ancestors 'none'
          ContentTypeOptions: {Override: true}
          FrameOptions: {Override: true, FrameOption: DENY}
          ReferrerPolicy: {Override: true, ReferrerPolicy: no-referrer}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}

  # A bucket has no page for /482913, which is what some apps and people make of a room's link.
  RoomLinks:
    Type: AWS::CloudFront::Function
    Properties:
      Name: !Sub ${AWS::StackName}-${AWS::Region}
      AutoPublish: true
      FunctionConfig: {Comment: Leads a path with a code in it to the room, Runtime: cloudfront-js-2.0}
      FunctionCode: |
        function handler(event) {
          var code = /^\/(?:%23)?(\d+)[^\w%]*$/.exec(event.request.uri);
          return code ? {statusCode: 307, headers: {location: {value: "/#" + code[1]}}} : event.request;
        }

  Distribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: true
        HttpVersion: http2and3
        IPV6Enabled: true
        DefaultRootObject: index.html
        Aliases: !If [OwnDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - OwnDomain
          - {AcmCertificateArn: !Ref CertificateArn, SslSupportMethod: sni-only, MinimumProtocolVersion: TLSv1.2_2021}
          - {CloudFrontDefaultCertificate: true}
        WebACLId: !If [OwnWaf, !GetAtt Firewall.Arn, !If [GivenWaf, !Ref WebAclArn, !Ref AWS::NoValue]]
        Origins:
          - Id: site
            DomainName: !GetAtt SiteBucket.RegionalDomainName
            OriginAccessControlId: !GetAtt SiteAccess.Id
            S3OriginConfig: {OriginAccessIdentity: ""}
          - &api
            Id: api
            DomainName: !Sub ${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
            OriginCustomHeaders:
              - HeaderName: x-parlour-origin
                HeaderValue: !Sub "{{resolve:secretsmanager:${SecretArn}:SecretString:origin::${SecretVersion}}}"
          - {<<: *api, Id: live, DomainName: !Sub "${LiveApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}"}
        DefaultCacheBehavior:
          TargetOriginId: site
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: !Ref SiteCaching
          FunctionAssociations: [{EventType: viewer-request, FunctionARN: !GetAtt RoomLinks.FunctionARN}]
          ResponseHeadersPolicyId: !Ref SecurityHeaders
        CacheBehaviors:
          - PathPattern: /api/view/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ViewCaching
            OriginRequestPolicyId: !Ref ViewForwarding
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - &uncached
            PathPattern: /api/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            # AWS's own CachingDisabled, and AllViewerExceptHostHeader, without which a GET loses its Authorization.
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          # The path is the name of that API's stage.
          - {<<: *uncached, PathPattern: /live, TargetOriginId: live}
          - PathPattern: /phone/*
            TargetOriginId: site
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: !Ref SiteCaching
            ResponseHeadersPolicyId: !Ref OnePhoneHeaders
        # Left alone, CloudFront would repeat "no such room" or "try again" for ten seconds.
        CustomErrorResponses:
          - {ErrorCode: 403, ErrorCachingMinTTL: 0}
          - {ErrorCode: 404, ErrorCachingMinTTL: 0}
          - {ErrorCode: 500, ErrorCachingMinTTL: 0}
          - {ErrorCode: 502, ErrorCachingMinTTL: 0}
          - {ErrorCode: 503, ErrorCachingMinTTL: 0}
          - {ErrorCode: 504, ErrorCachingMinTTL: 0}

  Firewall:
    Type: AWS::WAFv2::WebACL
    Condition: OwnWaf
    Properties:
      Scope: CLOUDFRONT
      DefaultAction: {Allow: {}}
      VisibilityConfig: {CloudWatchMetricsEnabled: true, MetricName: !Ref AWS::StackName, SampledRequestsEnabled: false}
      Rules:
        - Name: rate
          Priority: 0
          Statement: {RateBasedStatement: {AggregateKeyType: IP, Limit: !Ref WafRateLimit, EvaluationWindowSec: 300}}
          Action: {Block: {CustomResponse: {ResponseCode: 429}}}
          VisibilityConfig: {CloudWatchMetricsEnabled: true, MetricName: rate, SampledRequestsEnabled: false}

  # ---- The API ----

  Api:
    Type: AWS::ApiGatewayV2::Api
    Properties: {Name: !Ref AWS::StackName, ProtocolType: HTTP}

  Stage:
    Type: AWS::ApiGatewayV2::Stage
    # A route must exist before it can have settings.
    DependsOn:
      [ViewRoute, VoteRoute, ClueRoute, MeRoute, ListQuestionsRoute, AddQuestionRoute, EditQuestionRoute,
       DeleteQuestionRoute, BatchRoute, ExportRoute, ImportRoute, OverviewRoute, GalleryRoute, SourcesRoute, BanRoute,
       ListBansRoute, LiftBanRoute, RefreshRoute, HealthRoute]
    Properties:
      ApiId: !Ref Api
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings: {ThrottlingRateLimit: !Ref MovesPerSecond, ThrottlingBurstLimit: !Ref Burst}
      RouteSettings:
        "GET /api/view/{code}": {ThrottlingRateLimit: !Ref PollsPerSecond, ThrottlingBurstLimit: !Ref Burst}
        "POST /api/rooms/{code}/vote": &busy {ThrottlingRateLimit: !Ref VotesPerSecond, ThrottlingBurstLimit: !Ref Burst}
        "POST /api/rooms/{code}/clue": *busy
        "GET /api/rooms/{code}/me": *busy
        "GET /api/admin/questions": &rare {ThrottlingRateLimit: 0.5, ThrottlingBurstLimit: 40}
        "POST /api/admin/questions": *rare
        "PUT /api/admin/questions/{id}": *rare
        "DELETE /api/admin/questions/{id}": *rare
        "POST /api/admin/questions/batch": *rare
        "GET /api/admin/questions.csv": *rare
        "POST /api/admin/questions/import": *rare
        "GET /api/admin/pictures": *rare
        "GET /api/admin/pictures/{category}": *rare
        "PUT /api/admin/pictures/{category}": *rare
        "PUT /api/admin/bans/{id}": *rare
        "GET /api/admin/bans": *rare
        "DELETE /api/admin/bans/{id}": *rare
        "POST /api/admin/refresh": *rare
        "GET /api/health": *rare

  # ---- WebSockets. Screens only listen, so the handshake is the one route. ----

  LiveApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-live
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action

  LiveStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: ConnectRoute
    Properties:
      ApiId: !Ref LiveApi
      StageName: live
      AutoDeploy: true
      # On the route alone: a throttle on the whole stage might hold up the pushes.
      RouteSettings:
        $connect: {ThrottlingRateLimit: !Ref SocketsPerSecond, ThrottlingBurstLimit: 200}

  ConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: {ApiId: !Ref LiveApi, RouteKey: $connect, Target: !Sub "integrations/${ConnectIntegration}"}

  ConnectIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref LiveApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${Live.Arn}/invocations

  ConnectPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref Live
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/*

  Live:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/live, Role: !GetAtt LiveRole.Arn, MemorySize: 128}

  # ---- One function per action ----

  Create:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/create
      Role: !GetAtt CreateRole.Arn
      Environment:
        Variables:
          PARLOUR_ADDRESS_KEY: !Sub "{{resolve:secretsmanager:${SecretArn}:SecretString:origin::${SecretVersion}}}"
  View:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/view, Role: !GetAtt ReadRole.Arn, MemorySize: 128, Timeout: 29}
  Me:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/me, Role: !GetAtt ReadRole.Arn, MemorySize: 128}
  Health:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/health, Role: !GetAtt ReadRole.Arn, MemorySize: 128}
  Join:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/join, Role: !GetAtt MoveRole.Arn}
  Start:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/start, Role: !GetAtt StartRole.Arn}
  Swap:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/swap, Role: !GetAtt DealRole.Arn}
  Discard:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/discard, Role: !GetAtt MoveRole.Arn}
  Vote:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/vote, Role: !GetAtt MoveRole.Arn}
  Ready:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/ready, Role: !GetAtt MoveRole.Arn}
  Clue:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/clue, Role: !GetAtt MoveRole.Arn}
  Lists:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/lists, Role: !GetAtt LogRole.Arn}
  Guess:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/guess, Role: !GetAtt MoveRole.Arn}
  Score:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/score, Role: !GetAtt MoveRole.Arn}
  Next:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/next, Role: !GetAtt DealRole.Arn}
  Leave:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/leave, Role: !GetAtt DealRole.Arn}
  Host:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/host, Role: !GetAtt DealRole.Arn}
  Seat:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/seat, Role: !GetAtt MoveRole.Arn}
  Claim:
    Type: AWS::Serverless::Function
    Properties: {CodeUri: ../target/lambda/claim, Role: !GetAtt MoveRole.Arn}

  # ---- The admin's functions, and the refresh of the photos ----

  AdminQuestions:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/admin-questions
      Role: !GetAtt QuestionsRole.Arn
      Timeout: 29
      Environment:
        Variables:
          PARLOUR_ADMIN_TOKEN: !Sub "{{resolve:secretsmanager:${SecretArn}:SecretString:admin::${SecretVersion}}}"

  AdminPictures:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/admin-pictures
      Role: !GetAtt PicturesRole.Arn
      Timeout: 29
      Environment:
        Variables:
          PARLOUR_ADMIN_TOKEN: !Sub "{{resolve:secretsmanager:${SecretArn}:SecretString:admin::${SecretVersion}}}"
          PARLOUR_REFRESH_FUNCTION: !Ref Refresh
          UNSPLASH_ACCESS_KEY: !If [HasKey, held-by-the-refresh-function, ""]

  Refresh:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../target/lambda/refresh
      Role: !GetAtt RefreshRole.Arn
      MemorySize: 256
      Timeout: 300
      # A retry would only spend more of the hour's requests.
      EventInvokeConfig: {MaximumRetryAttempts: 0}
      Environment:
        Variables:
          UNSPLASH_API_URL: !Ref UnsplashApiUrl
          UNSPLASH_ACCESS_KEY: !If
            - HasKey
            - !Sub "{{resolve:secretsmanager:${SecretArn}:SecretString:unsplash::${SecretVersion}}}"
            - ""
      Events:
        Daily: {Type: Schedule, Properties: {Schedule: rate(1 day)}}

  # ---- From a route to its function. The deploy script writes these loops out. ----

  Fn::ForEach::Functions:
    - Function
    - [Create, View, Me, Join, Start, Swap, Discard, Vote, Ready, Guess, Score, Next, Leave, Host, Seat, Claim,
       Clue, Lists, Health, AdminQuestions, AdminPictures]
    - ${Function}Permission:
        Type: AWS::Lambda::Permission
        Properties:
          FunctionName: !Sub ${${Function}}
          Action: lambda:InvokeFunction
          Principal: apigateway.amazonaws.com
          SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*
      ${Function}Integration:
        Type: AWS::ApiGatewayV2::Integration
        Properties:
          ApiId: !Ref Api
          IntegrationType: AWS_PROXY
          PayloadFormatVersion: "2.0"
          IntegrationUri: !Sub ${${Function}.Arn}
  Fn::ForEach::Actions:
    - Route
    - [Create, View, Me, Join, Start, Swap, Discard, Vote, Ready, Guess, Score, Next, Leave, Host, Seat, Claim,
       Clue, Lists, Health]
    - ${Route}Route:
        Type: AWS::ApiGatewayV2::Route
        Properties: &route
          ApiId: !Ref Api
          RouteKey: !FindInMap [Routes, !Ref Route, Key]
          Target: !Sub integrations/${${Route}Integration}
  Fn::ForEach::QuestionRoutes:
    - Route
    - [ListQuestions, AddQuestion, EditQuestion, DeleteQuestion, Batch, Export, Import]
    - ${Route}Route:
        Type: AWS::ApiGatewayV2::Route
        Properties: {<<: *route, Target: !Sub "integrations/${AdminQuestionsIntegration}"}
  Fn::ForEach::PictureRoutes:
    - Route
    - [Overview, Gallery, Sources, Ban, ListBans, LiftBan, Refresh]
    - ${Route}Route:
        Type: AWS::ApiGatewayV2::Route
        Properties: {<<: *route, Target: !Sub "integrations/${AdminPicturesIntegration}"}
  # Every function answers a route it does not know with the API's own `not_found`.
  UnknownRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: {ApiId: !Ref Api, RouteKey: "$default", Target: !Sub "integrations/${MeIntegration}"}

  # ---- What each function may do ----

  # Looks at rooms.
  ReadRole:
    Type: AWS::IAM::Role
    Properties: &role
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}]
      ManagedPolicyArns: [!Ref WriteLogs, !Ref ReadRooms]

  # Touches no data.
  LogRole:
    Type: AWS::IAM::Role
    Properties: {<<: *role, ManagedPolicyArns: [!Ref WriteLogs]}

  # Opens rooms, and tells a host which categories have questions.
  CreateRole:
    Type: AWS::IAM::Role
    Properties: {<<: *role, ManagedPolicyArns: [!Ref WriteLogs, !Ref WriteRooms, !Ref CountAttempts, !Ref ReadContent]}

  # Notes a room's sockets, and asks which have closed.
  LiveRole:
    Type: AWS::IAM::Role
    Properties: {<<: *role, ManagedPolicyArns: [!Ref WriteLogs, !Ref ReadRooms, !Ref KeepSockets, !Ref AskForSockets]}

  # Changes rooms, and pushes their views.
  MoveRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *role
      ManagedPolicyArns: [!Ref WriteLogs, !Ref ReadRooms, !Ref WriteRooms, !Ref KeepSockets, !Ref Push]

  # May also deal a round.
  DealRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *role
      ManagedPolicyArns: [!Ref WriteLogs, !Ref ReadRooms, !Ref WriteRooms, !Ref KeepSockets, !Ref Push, !Ref ReadContent]

  # Also counts the game.
  StartRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *role
      ManagedPolicyArns:
        [!Ref WriteLogs, !Ref ReadRooms, !Ref WriteRooms, !Ref KeepSockets, !Ref Push, !Ref ReadContent, !Ref CountGames]

  # Changes questions.
  QuestionsRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *role
      ManagedPolicyArns: [!Ref WriteLogs, !Ref CountAttempts, !Ref ReadContent, !Ref WriteQuestions]

  # Bans photos, sets their sources and orders a refresh.
  PicturesRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *role
      ManagedPolicyArns: [!Ref WriteLogs, !Ref CountAttempts, !Ref ReadContent, !Ref ReadOverview, !Ref WriteCuration, !Ref InvokeRefresh]

  # Adds and retires photos.
  RefreshRole:
    Type: AWS::IAM::Role
    Properties:
      <<: *role
      ManagedPolicyArns: [!Ref WriteLogs, !Ref ReadContent, !Ref ReadOverview, !Ref WriteAlbums]

  WriteLogs:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt Logs.Arn}]

  Fn::ForEach::Rights:
    - Right
    - [ReadRooms, WriteRooms, KeepSockets, ReadContent, ReadOverview, CountGames, CountAttempts,
       WriteQuestions, WriteCuration, WriteAlbums]
    - ${Right}:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: !FindInMap [Rights, !Ref Right, Actions]
                Resource: !Sub
                  - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}
                  - Name: !If [OwnTable, !Ref Table, !Ref ExistingTable]
                Condition: {"ForAllValues:StringLike": {"dynamodb:LeadingKeys": !FindInMap [Rights, !Ref Right, Keys]}}

  Push:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/live/POST/@connections/*

  AskForSockets:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/live/GET/@connections/*

  InvokeRefresh:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt Refresh.Arn}]

  # ---- Mail to the owner, if they gave an address ----

  AlertTopic:
    Type: AWS::SNS::Topic
    Condition: Alerts
    Properties:
      Subscription: [{Protocol: email, Endpoint: !Ref AlertEmail}]

  ErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alerts
    Properties:
      <<: &alarm
        Statistic: Sum
        Period: 300
        EvaluationPeriods: 1
        ComparisonOperator: GreaterThanOrEqualToThreshold
        TreatMissingData: notBreaching
        AlarmActions: [!Ref AlertTopic]
      AlarmDescription: Parlour's API is failing. Its log group has the causes.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      Threshold: 20

  # An HTTP API has no metric for throttling alone.
  RouteThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alerts
    Properties:
      <<: *alarm
      AlarmDescription: Parlour's API refuses many requests. If they are throttled, raise the parameters that end in PerSecond.
      Namespace: AWS/ApiGateway
      MetricName: 4xx
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      Threshold: 300

  LambdaThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alerts
    Properties:
      <<: *alarm
      AlarmDescription: The account has run out of concurrent Lambdas. Ask AWS to raise the quota.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Threshold: 50

  ReadThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alerts
    Properties:
      <<: *alarm
      AlarmDescription: Parlour's table is at its cap. Raise MaxReadUnits.
      Namespace: AWS/DynamoDB
      MetricName: ReadThrottleEvents
      Dimensions: [{Name: TableName, Value: !If [OwnTable, !Ref Table, !Ref ExistingTable]}]
      Threshold: 20

  WriteThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alerts
    Properties:
      <<: *alarm
      AlarmDescription: Parlour's table is at its cap. Raise MaxWriteUnits.
      Namespace: AWS/DynamoDB
      MetricName: WriteThrottleEvents
      Dimensions: [{Name: TableName, Value: !If [OwnTable, !Ref Table, !Ref ExistingTable]}]
      Threshold: 20

  RefreshAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Alerts
    Properties:
      <<: *alarm
      AlarmDescription: Parlour's daily refresh of its photos failed. The admin's page says why.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref Refresh}]
      Threshold: 1

Outputs:
  RefreshFunction:
    Value: !Ref Refresh
  SiteUrl:
    Value: !If [OwnDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
  DistributionDomain:
    Description: Where the DNS record of the site's own domain must point.
    Value: !GetAtt Distribution.DomainName
  SiteBucket:
    Value: !Ref SiteBucket
  Table:
    Value: !If [OwnTable, !Ref Table, !Ref ExistingTable]
  ApiEndpoint:
    Description: It refuses whatever does not come through CloudFront.
    Value: !GetAtt Api.ApiEndpoint
  LogGroup:
    Value: !Ref Logs
  MonthlyBudget:
    Description: The deploy script makes the budget, because CloudFormation cannot in every region.
    Condition: Alerts
    Value: !Ref MonthlyBudget
